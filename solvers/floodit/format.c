/* "N M", "B", then N rows of M colours. The answer is a count, then a line with the moves. */
#include "solvers/floodit/problem.h"
#include "solvers/format/input.h"
#include "solvers/format/table.h"

enum { CONTEST_SIDE = 400, CONTEST_COLOURS = 100, LONGEST_COLOUR = 3 };

typedef struct palette {
    size_t count;
    gb_scanner first_cell;
} palette;

static bool runs_from_one(palette palette) {
    gb_message ignored;
    palette.first_cell.why = &ignored;
    gb_field field = {"", 1, palette.count, GB_INVALID};
    for (size_t colour = 0; gb_read_field(&palette.first_cell, field, &colour) == GB_OK;) {
    }
    return !gb_skip_separators(&palette.first_cell);
}

static gb_status read_any_colour(gb_scanner *scanner, const palette *palette, size_t *colour) {
    gb_field field = {"a colour", 0, palette->count - 1, GB_INVALID};
    gb_status status = gb_read_field(scanner, field, colour);
    if (status != GB_OK && *colour == palette->count && runs_from_one(*palette)) {
        return gb_refuse(scanner,
                         "a colour must be from 0 to %zu, but these run from 1 to %zu; subtract 1 "
                         "from each, or make B %zu",
                         field.most, palette->count, palette->count + 1);
    }
    return status;
}

/* Reads colours as far as each is valid and has one separator after it, as nearly all do. */
static void read_plain_colours(gb_scanner *scanner, gb_cell_line *line, size_t colours) {
    const char *at = scanner->at;
    const char *end = scanner->line_end;
    unsigned char *cell = line->cells + line->count;
    for (const unsigned char *full = line->cells + line->wanted;
         cell < full && end - at > LONGEST_COLOUR; cell++) {
        unsigned first = (unsigned)(at[0] - '0');
        unsigned second = (unsigned)(at[1] - '0');
        unsigned third = (unsigned)(at[2] - '0');
        /* Arithmetic in place of branches, as the lengths of random colours cannot be predicted. */
        unsigned has_second = second <= 9;
        unsigned has_third = has_second & (third <= 9);
        unsigned colour = first + has_second * (9 * first + second);
        colour += has_third * (9 * colour + third);
        const char *separator = at + 1 + has_second + has_third;
        if (first > 9 || !gb_is_ascii_separator(*separator) || colour >= colours) {
            break;
        }
        *cell = (unsigned char)colour;
        at = separator + 1;
    }
    line->count = (size_t)(cell - line->cells);
    scanner->at = at;
}

static gb_status read_colours(gb_scanner *scanner, gb_cell_line *line, const void *context) {
    const palette *palette = context;
    for (;;) {
        read_plain_colours(scanner, line, palette->count);
        if (line->count == line->wanted || !gb_skip_separators(scanner)) {
            return GB_OK;
        }
        size_t colour = 0;
        gb_status status = read_any_colour(scanner, palette, &colour);
        if (status != GB_OK) {
            return status;
        }
        line->cells[line->count++] = (unsigned char)colour;
    }
}

static gb_status parse(const gb_problem *problem, gb_scanner *scanner, bool strict,
                       gb_grid *input) {
    (void)problem;
    size_t side = strict ? CONTEST_SIDE : GB_FLOODIT_MAX_SIDE;
    const gb_field fields[] = {
        {"the number of rows N", 1, side, GB_TOO_LARGE},
        {"the number of columns M", 1, side, GB_TOO_LARGE},
        {"the number of colours B", 1, strict ? CONTEST_COLOURS : GB_FLOODIT_MAX_COLOURS,
         GB_TOO_LARGE},
    };
    size_t header[GB_COUNT(fields)];
    gb_status status = gb_skip_titles(scanner);
    for (size_t i = 0; status == GB_OK && i < GB_COUNT(fields); i++) {
        status = gb_read_field(scanner, fields[i], &header[i]);
    }
    if (status != GB_OK) {
        return status;
    }
    palette palette = {header[2], *scanner};
    input->numbers[0] = (int)palette.count;
    return gb_read_table(scanner, header[0], header[1], read_colours, &palette, input);
}

gb_status gb_floodit_read_input(const gb_problem *problem, gb_span text, gb_dialect dialect,
                                gb_grid *input, gb_message *why) {
    return gb_read_input_with(parse, gb_floodit_write_input, problem, text, dialect, input, why);
}

static void write_colour_line(const unsigned char *colours, size_t count, gb_text *text) {
    char *out = gb_text_extend(text, count * (LONGEST_COLOUR + 1) + 1);
    if (!out) {
        return;
    }
    /* Every digit is written, and kept only if the number has it. */
    for (size_t i = 0; i < count; i++) {
        unsigned colour = colours[i];
        *out = (char)('0' + colour / 100);
        out += colour >= 100;
        *out = (char)('0' + colour / 10 % 10);
        out += colour >= 10;
        *out++ = (char)('0' + colour % 10);
        *out++ = ' ';
    }
    out -= count > 0;
    *out++ = '\n';
    text->length = (size_t)(out - text->bytes);
}

void gb_floodit_write_input(const gb_problem *problem, const gb_grid *input, gb_dialect dialect,
                            gb_text *text) {
    (void)problem, (void)dialect;
    gb_text_printf(text, "%zu %zu\n%d\n", input->rows, input->cols, input->numbers[0]);
    for (size_t row = 0; row < input->rows; row++) {
        write_colour_line(input->cells + row * input->cols, input->cols, text);
    }
}

void gb_floodit_write_answer(const gb_problem *problem, const gb_grid *input, gb_span answer,
                             gb_dialect dialect, gb_text *text) {
    (void)problem, (void)input, (void)dialect;
    gb_text_printf(text, "%zu\n", answer.length);
    write_colour_line((const unsigned char *)answer.bytes, answer.length, text);
}
