/* A garden is the rows of a rectangle, with no header. It is checked whole before a cell is kept.
 */
#include "solvers/base/grid.h"
#include "solvers/flowers/problem.h"
#include "solvers/flowers/spelling.h"
#include "solvers/format/input.h"

static gb_span rest_of(const gb_scanner *line) {
    return (gb_span){line->at, (size_t)(line->line_end - line->at)};
}

/* Stops at anything that is no cell. Returns how many it skipped. */
static size_t skip_cells(gb_scanner *line, size_t most) {
    size_t count = 0;
    for (; count < most && line->at < line->line_end; count++) {
        if (gb_at_middle_dot(line->at, line->line_end)) {
            line->at += 2;
        } else if (gb_is_ascii_cell(*line->at)) {
            line->at++;
        } else {
            break;
        }
    }
    return count;
}

static gb_status count_cells(gb_scanner line, size_t *count) {
    *count = gb_count_cells(rest_of(&line));
    if (*count <= GB_MAX_SIDE) {
        return GB_OK;
    }
    if (skip_cells(&line, GB_MAX_SIDE) < GB_MAX_SIDE) {
        return gb_refuse_character(&line,
                                   "a flower '*' or an empty cell (a space, '.' or '\xC2\xB7')");
    }
    gb_refuse(&line, "the garden is too large: the limit is %d cells a row", GB_MAX_SIDE);
    return GB_TOO_LARGE;
}

static gb_status check_row(gb_scanner line, size_t cols) {
    size_t count = 0;
    gb_status status = count_cells(line, &count);
    if (status != GB_OK || count == cols) {
        return status;
    }
    skip_cells(&line, cols);
    return gb_refuse(&line,
                     "rows of unequal length: this row has %zu cell%s, but the first has %zu. An "
                     "editor may have stripped trailing spaces; '.' for empty cells avoids that",
                     count, gb_plural(count), cols);
}

/* Empty lines at the end are no rows, unless there is nothing else. */
static void drop_empty_lines(gb_scanner *scanner) {
    const char *end = scanner->end;
    while (end > scanner->start && (end[-1] == '\n' || end[-1] == '\r')) {
        end--;
    }
    scanner->end = end > scanner->start ? end : scanner->end;
}

/* Sets the size of `garden`, and leaves its cells alone. */
static gb_status measure(gb_scanner scanner, gb_grid *garden) {
    for (garden->rows = 0; gb_next_line(&scanner); garden->rows++) {
        if (garden->rows == GB_MAX_SIDE) {
            gb_refuse(&scanner, "the garden is too large: the limit is %d rows", GB_MAX_SIDE);
            return GB_TOO_LARGE;
        }
        gb_status status = garden->rows == 0 ? count_cells(scanner, &garden->cols)
                                             : check_row(scanner, garden->cols);
        if (status != GB_OK) {
            return status;
        }
    }
    return GB_OK;
}

/* Returns whether the garden has a middle dot. */
static bool pack_rows(gb_scanner scanner, const gb_grid *garden, char *cells, size_t stride) {
    bool dotted = false;
    for (size_t row = 0; row < garden->rows; row++) {
        gb_next_line(&scanner);
        gb_pack_cells(cells + row * stride, garden->cols, rest_of(&scanner));
        dotted |= rest_of(&scanner).length > garden->cols;
    }
    return dotted;
}

static gb_status parse(const gb_problem *problem, gb_scanner *scanner, bool strict,
                       gb_grid *input) {
    (void)problem;
    (void)strict;
    drop_empty_lines(scanner);
    gb_status status = measure(*scanner, input);
    status = status == GB_OK ? gb_grid_resize(input, input->rows, input->cols) : status;
    if (status == GB_OK) {
        pack_rows(*scanner, input, (char *)input->cells, input->cols);
    }
    return status;
}

gb_status gb_flowers_read_input(const gb_problem *problem, gb_span text, gb_dialect dialect,
                                gb_grid *input, gb_message *why) {
    return gb_read_input_with(parse, gb_flowers_write_input, problem, text, dialect, input, why);
}

bool gb_flowers_solve_text(gb_text *text, const gb_options *options, gb_span *output) {
    gb_message ignored;
    gb_scanner scanner = gb_scan(gb_text_span(text), &ignored);
    drop_empty_lines(&scanner);
    gb_grid garden = {0};
    if (measure(scanner, &garden) != GB_OK) {
        return false;
    }
    char *cells = text->bytes;
    size_t stride = garden.cols + 1;
    size_t length = garden.rows * stride;
    /* Every row has a newline, so at this length there is room for nothing but one-byte cells. */
    bool packed = text->length == length && length > 0 && cells[length - 1] == '\n';
    bool dotted = !packed && pack_rows(scanner, &garden, cells, stride);
    for (size_t row = 0; !packed && row < garden.rows; row++) {
        cells[row * stride + garden.cols] = '\n';
    }
    text->length = length;
    text->failed = gb_flowers_strided(cells, stride, garden.rows, garden.cols, cells, stride,
                                      options) != GB_OK;
    if (dotted) {
        gb_spell_dots(text, 0);
    }
    *output = gb_text_span(text);
    return true;
}
