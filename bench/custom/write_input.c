#include "bench/custom/problem.h"

#include "solvers/base/grid.h"
#include "solvers/format/rows.h"

#include <string.h>

static void write_header(const description *description, const gb_grid *grid, gb_text *text) {
    for (size_t i = 0; i < description->field_count; i++) {
        header_field field = description->header[i];
        int value = field.meaning < GB_GRID_NUMBERS ? grid->numbers[field.meaning]
                    : field.meaning == FIELD_COLS   ? (int)grid->cols
                                                    : (int)grid->rows;
        gb_text_printf(text, "%d%c", value, field.ends_line ? '\n' : ' ');
    }
}

/* Copies each spelling's whole slot and steps over what it fills, which needs no branch. */
static void write_spelt_rows(const description *description, const gb_grid *grid, gb_text *text) {
    unsigned char lengths[CELL_VALUES];
    for (size_t cell = 0; cell < CELL_VALUES; cell++) {
        const char *spelling = description->spellings[cell];
        lengths[cell] = *spelling ? (unsigned char)strlen(spelling) : 0;
    }
    char separator = description->separator;
    for (size_t row = 0; row < grid->rows; row++) {
        char *out = gb_text_extend(text, (grid->cols + 1) * SPELLING_SIZE);
        if (!out) {
            return;
        }
        const unsigned char *cells = grid->cells + row * grid->cols;
        for (const unsigned char *end = cells + grid->cols; cells < end; cells++) {
            memcpy(out, description->spellings[*cells], SPELLING_SIZE);
            out += lengths[*cells];
            *out = separator;
            out += separator != '\0';
        }
        out -= separator != '\0';
        *out++ = '\n';
        text->length = (size_t)(out - text->bytes);
    }
}

static void write_exact_rows(const description *description, const gb_grid *grid, gb_text *text) {
    for (size_t i = 0; i < gb_grid_area(grid); i++) {
        int after = (i + 1) % grid->cols == 0 ? '\n' : description->separator;
        if (grid->cells[i] - description->wide.first_cell < description->wide.count) {
            gb_text_printf(text, "%d%c", grid->values[i], after);
        } else {
            gb_text_printf(text, "%s%c", description->spellings[grid->cells[i]], after);
        }
    }
}

void write_custom_input(const gb_problem *problem, const gb_grid *input, gb_dialect dialect,
                        gb_text *text) {
    (void)dialect;
    const description *description = description_of(problem);
    if (description->cases == COUNTED) {
        size_t count = 0;
        for (const gb_grid *grid = input; grid; grid = grid->next) {
            count++;
        }
        gb_text_printf(text, "%zu\n", count);
    }
    for (const gb_grid *grid = input; grid; grid = grid->next) {
        write_header(description, grid, text);
        if (grid->values) {
            write_exact_rows(description, grid, text);
        } else if (description->spelt_as_bytes && !description->separator) {
            gb_write_rows(grid, (gb_span){(const char *)grid->cells, gb_grid_area(grid)}, text);
        } else {
            write_spelt_rows(description, grid, text);
        }
    }
    if (description->cases == UNTIL_END_LINE) {
        gb_text_printf(text, "%s\n", description->end_line);
    }
}
