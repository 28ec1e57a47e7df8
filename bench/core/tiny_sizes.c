#include "bench/core/tiny_sizes.h"

tiny_sizes list_tiny_sizes(const gen_domain *domain, grid_size largest, bool as_text) {
    tiny_sizes tiny = {0};
    bool squares_only = as_text && domain->square_text;
    size_t frame = 2 * domain->border;
    for (size_t area = 0; area <= (LARGEST_TINY_AREA + frame) * (1 + frame); area++) {
        /* The empty sizes are no rows, and one empty row. */
        size_t most_rows = area > 0 ? area : 1;
        for (size_t rows = domain->least_rows; rows <= most_rows && rows <= largest.rows; rows++) {
            size_t cols = rows > 0 ? area / rows : 0;
            if (rows * cols == area && cols >= domain->least_cols && cols <= largest.cols &&
                (rows - frame) * (cols - frame) <= LARGEST_TINY_AREA &&
                (!squares_only || rows == cols)) {
                tiny.sizes[tiny.count++] = (grid_size){rows, cols};
            }
        }
    }
    return tiny;
}
