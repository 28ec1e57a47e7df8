#include "solvers/flowers/problem.h"

/* A step off the top or the left wraps round to a huge number, so it is off the garden too. */
static inline int flower_at(const gb_grid *garden, size_t row, size_t col) {
    return row < garden->rows && col < garden->cols &&
           garden->cells[row * garden->cols + col] == '*';
}

static int flowers_around(const gb_grid *garden, size_t row, size_t col) {
    return flower_at(garden, row - 1, col - 1) + flower_at(garden, row - 1, col) +
           flower_at(garden, row - 1, col + 1) + flower_at(garden, row, col - 1) +
           flower_at(garden, row, col + 1) + flower_at(garden, row + 1, col - 1) +
           flower_at(garden, row + 1, col) + flower_at(garden, row + 1, col + 1);
}

gb_status gb_flowers_reference(const gb_grid *input, const gb_options *options, gb_answer *answer) {
    (void)options;
    for (size_t row = 0; row < input->rows; row++) {
        for (size_t col = 0; col < input->cols; col++) {
            size_t cell = row * input->cols + col;
            int count = input->cells[cell] == '*' ? 0 : flowers_around(input, row, col);
            answer->bytes[cell] = count > 0 ? (unsigned char)('0' + count) : input->cells[cell];
        }
    }
    answer->work = input->rows * input->cols;
    return GB_OK;
}
