/* "N F", then N rows of N digits. The answer is the rows alone. */
#include "solvers/base/grid.h"
#include "solvers/format/input.h"
#include "solvers/format/rows.h"
#include "solvers/format/table.h"
#include "solvers/lava/problem.h"

enum { CONTEST_SIDE = 500, HIGHEST = 9 };

/* With no early exit, the compiler makes this vector code. */
static bool are_heights(const char *bytes, size_t count, char lowest) {
    unsigned char highest = 0;
    for (size_t i = 0; i < count; i++) {
        unsigned char above_lowest = (unsigned char)(bytes[i] - lowest);
        highest = above_lowest > highest ? above_lowest : highest;
    }
    return highest <= '9' - lowest;
}

static size_t count_heights(const char *at, const char *end, size_t likely, char lowest) {
    const char *start = at;
    if ((size_t)(end - at) >= likely && are_heights(at, likely, lowest)) {
        at += likely;
    }
    while (at < end && *at >= lowest && *at <= '9') {
        at++;
    }
    return (size_t)(at - start);
}

/* A word is one height, a whole row, or all that the line has. Anything else could be a height of
 * two digits or a row of the wrong length, and joining it to its neighbours would hide that. */
static gb_status read_heights(gb_scanner *scanner, gb_cell_line *line, const void *context) {
    const char *lowest = context;
    size_t length = line->cols; /* of the last word, and so most likely of the next */
    while (line->count < line->wanted && gb_skip_separators(scanner)) {
        length = count_heights(scanner->at, scanner->line_end, length, *lowest);
        gb_scanner after = *scanner;
        after.at += length;
        bool more = gb_skip_separators(&after);
        if (more && after.at == scanner->at + length) {
            return gb_refuse_character(&after, *lowest == '0' ? "a height from 0 to 9"
                                                              : "a height from 1 to 9");
        }
        bool whole_row = length == line->cols && line->count % line->cols == 0;
        if (length > 1 && !whole_row && (more || line->count > 0)) {
            return gb_refuse(scanner, "'%s' is neither one height, 0 to 9, nor a row of %zu cells",
                             gb_name_word(scanner->at, scanner->at + length).text, line->cols);
        }
        size_t room = line->wanted - line->count;
        size_t taken = length < room ? length : room;
        memcpy(line->cells + line->count, scanner->at, taken);
        line->count += taken;
        scanner->at += taken;
    }
    return GB_OK;
}

static gb_status read_header(gb_scanner *scanner, bool strict, size_t *side, int *force) {
    gb_field side_field = {"the size N", 1, strict ? CONTEST_SIDE : GB_MAX_SIDE, GB_TOO_LARGE};
    gb_field force_field = {"the force F", 0, HIGHEST, GB_INVALID};
    size_t value = 0;
    gb_status status = gb_skip_titles(scanner);
    status = status == GB_OK ? gb_read_field(scanner, side_field, side) : status;
    status = status == GB_OK ? gb_read_field(scanner, force_field, &value) : status;
    *force = (int)value;
    return status;
}

static gb_status parse(const gb_problem *problem, gb_scanner *scanner, bool strict,
                       gb_grid *input) {
    (void)problem;
    size_t side = 0;
    gb_status status = read_header(scanner, strict, &side, &input->numbers[0]);
    if (status != GB_OK) {
        return status;
    }
    return gb_read_table(scanner, side, side, read_heights, strict ? "1" : "0", input);
}

gb_status gb_lava_read_input(const gb_problem *problem, gb_span text, gb_dialect dialect,
                             gb_grid *input, gb_message *why) {
    return gb_read_input_with(parse, gb_lava_write_input, problem, text, dialect, input, why);
}

/* Whether the lines after the header are `side` rows of digits, with nothing else. */
static bool has_plain_rows(gb_scanner scanner, size_t side) {
    if (gb_skip_separators(&scanner)) {
        return false;
    }
    for (size_t row = 0; row < side; row++) {
        if (!gb_next_line(&scanner) || (size_t)(scanner.line_end - scanner.at) != side ||
            !are_heights(scanner.at, side, '0')) {
            return false;
        }
    }
    return gb_is_last_line(scanner);
}

bool gb_lava_solve_text(gb_text *text, const gb_options *options, gb_span *output) {
    gb_message ignored;
    gb_scanner scanner = gb_scan(gb_text_span(text), &ignored);
    size_t side = 0;
    int force = 0;
    if (read_header(&scanner, false, &side, &force) != GB_OK || !has_plain_rows(scanner, side)) {
        return false;
    }
    char *map = text->bytes + (scanner.next_line - text->bytes);
    size_t stride = side + 1;
    bool packed = (size_t)(scanner.end - map) == side * stride && scanner.end[-1] == '\n';
    for (char *row = map; !packed && row < map + side * stride; row += stride) {
        gb_next_line(&scanner);
        memmove(row, scanner.at, side);
        row[side] = '\n';
    }
    text->failed = gb_lava_strided(map, stride, side, side, force, map, stride, options) != GB_OK;
    *output = (gb_span){map, side * stride};
    return true;
}

void gb_lava_write_input(const gb_problem *problem, const gb_grid *input, gb_dialect dialect,
                         gb_text *text) {
    (void)problem, (void)dialect;
    gb_text_printf(text, "%zu %d\n", input->rows, input->numbers[0]);
    gb_write_rows(input, (gb_span){(const char *)input->cells, gb_grid_area(input)}, text);
}

static void decode_row(gb_span spelling, gb_text *cells) {
    gb_text_append(cells, spelling.bytes, spelling.length);
}

gb_ruling gb_lava_read_answer(const gb_problem *problem, const gb_grid *input, gb_span text,
                              gb_dialect dialect, gb_text *answer, gb_message *why) {
    (void)problem, (void)dialect;
    return gb_read_rows((gb_row_format){decode_row, false}, input, text, answer, why);
}

void gb_lava_write_answer(const gb_problem *problem, const gb_grid *input, gb_span answer,
                          gb_dialect dialect, gb_text *text) {
    (void)problem, (void)dialect;
    gb_write_rows(input, answer, text);
}
