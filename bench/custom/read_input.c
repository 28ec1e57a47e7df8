/* The cases of an input and their headers. */
#include "bench/custom/problem.h"
#include "bench/custom/reader.h"
#include "solvers/format/input.h"

static gb_status read_number(gb_scanner *scanner, const char *name, int least, int most,
                             int *value) {
    if (!gb_find_word(scanner)) {
        return gb_refuse(scanner, "expected %s, but the input %s", name,
                         scanner->start == scanner->end ? "is empty" : "ends");
    }
    gb_span word = peek_word(*scanner);
    g_autofree char *digits = g_strndup(word.bytes, word.length);
    gint64 number = 0;
    if (strlen(digits) < word.length ||
        !g_ascii_string_to_signed(digits, 10, least, most, &number, NULL)) {
        return gb_character_length(scanner->at, scanner->line_end) == 0
                   ? gb_refuse_character(scanner, name)
                   : gb_refuse(scanner, "%s must be a whole number from %d to %d, not '%s'", name,
                               least, most,
                               gb_name_word(word.bytes, word.bytes + word.length).text);
    }
    scanner->at += word.length;
    *value = (int)number;
    return GB_OK;
}

static gb_status read_field(const input_reader *reader, size_t meaning, gb_grid *grid) {
    const gen_domain *domain = &reader->description->rules.domain;
    if (meaning < GB_GRID_NUMBERS) {
        const gen_number *number = &domain->numbers[meaning];
        return read_number(reader->scanner, number->name, number->least, number->largest,
                           &grid->numbers[meaning]);
    }
    bool is_cols = meaning == FIELD_COLS;
    size_t most = is_cols ? domain->most_cols : domain->most_rows;
    int side = 0;
    gb_status status = read_number(reader->scanner,
                                   is_cols                 ? "the number of columns"
                                   : meaning == FIELD_ROWS ? "the number of rows"
                                                           : "the size",
                                   (int)(is_cols ? domain->least_cols : domain->least_rows),
                                   (int)(reader->strict ? most : domain->largest_side), &side);
    grid->rows = is_cols ? grid->rows : (size_t)side;
    grid->cols = meaning == FIELD_ROWS ? grid->cols : (size_t)side;
    return status;
}

static gb_status check_header(const input_reader *reader, const gb_grid *grid) {
    const gen_rules *rules = &reader->description->rules;
    gb_scanner after = *reader->scanner;
    for (size_t i = 0; i < rules->domain.number_count; i++) {
        int ceiling = gen_number_ceiling(rules, i, grid);
        if (grid->numbers[i] > ceiling) {
            return gb_refuse(&after, "%s is %d, but can be at most %d in this grid",
                             rules->domain.numbers[i].name, grid->numbers[i], ceiling);
        }
    }
    if (!reader->one_line && gb_skip_separators(&after)) {
        return gb_refuse(&after, "expected the header to end here, but found '%s'",
                         gb_name_word(after.at, after.line_end).text);
    }
    return GB_OK;
}

static gb_status find_unstated_size(const input_reader *reader, gb_grid *grid) {
    const gen_domain *domain = &reader->description->rules.domain;
    if (has_fixed_size(reader->description)) {
        return GB_OK;
    }
    grid->rows = grid->cols = 0;
    measure_grid(reader, grid);
    bool stated = grid->rows <= domain->most_rows && grid->cols <= domain->most_cols;
    if (!gen_size_fits(domain, grid->rows, grid->cols) || (reader->strict && !stated)) {
        return gb_refuse(reader->scanner, "the grid is %zux%zu, but must be %zux%zu to %zux%zu",
                         grid->rows, grid->cols, domain->least_rows, domain->least_cols,
                         domain->most_rows, domain->most_cols);
    }
    return GB_OK;
}

static gb_status read_header(const input_reader *reader, gb_grid *grid) {
    gb_status status = GB_OK;
    for (size_t i = 0; status == GB_OK && i < reader->description->field_count; i++) {
        status = read_field(reader, reader->description->header[i].meaning, grid);
    }
    return status == GB_OK ? check_header(reader, grid) : status;
}

static gb_status read_case(const input_reader *reader, gb_grid *grid) {
    /* Unless the header or the text says more. */
    grid->rows = reader->description->rules.domain.least_rows;
    grid->cols = reader->description->rules.domain.least_cols;
    gb_status status = reader->description->field_count > 0 ? read_header(reader, grid)
                                                            : find_unstated_size(reader, grid);
    return status == GB_OK ? read_cells(reader, grid) : status;
}

/* Steps past the line that ends the cases, if it comes next. */
static bool take_end_line(const input_reader *reader) {
    gb_scanner scanner = *reader->scanner;
    for (const char *wanted = reader->description->end_line; *wanted;) {
        size_t length = strcspn(wanted, " ");
        if (!gb_find_word(&scanner) || peek_word(scanner).length != length ||
            memcmp(scanner.at, wanted, length) != 0) {
            return false;
        }
        scanner.at += length;
        wanted += length + (wanted[length] == ' ');
    }
    *reader->scanner = scanner;
    return true;
}

static bool has_another_case(const input_reader *reader, size_t done, size_t counted) {
    case_layout cases = reader->description->cases;
    if (cases == ONE_CASE || cases == COUNTED) {
        return done < counted;
    }
    gb_scanner ahead = *reader->scanner;
    return gb_find_word(&ahead) && !(cases == UNTIL_END_LINE && take_end_line(reader));
}

static gb_status read_cases(const input_reader *reader, gb_grid *grid) {
    const description *description = reader->description;
    gb_scanner *scanner = reader->scanner;
    bool limited = reader->strict && description->stated_most_cases > 0;
    int most = limited ? (int)description->stated_most_cases : INT_MAX;
    int counted = 1;
    gb_status status = description->cases == COUNTED
                           ? read_number(scanner, "the number of cases", 1, most, &counted)
                           : GB_OK;
    status = status == GB_OK ? read_case(reader, grid) : status;
    for (size_t done = 1; status == GB_OK && has_another_case(reader, done, (size_t)counted);
         done++) {
        if (done == (size_t)most) {
            return gb_refuse(scanner, "an input has at most %d case%s", most, gb_plural(done));
        }
        grid = grid->next = calloc(1, sizeof *grid);
        status = grid ? read_case(reader, grid) : GB_OUT_OF_MEMORY;
    }
    if (status == GB_OK && gb_find_word(scanner)) {
        return gb_refuse(scanner, "too many rows or cases: more text follows the input's end");
    }
    return status;
}

static gb_status parse(const gb_problem *problem, gb_scanner *scanner, bool strict,
                       gb_grid *input) {
    const description *description = description_of(problem);
    g_autoptr(GHashTable) cell_by_word =
        description->spelt_as_bytes ? NULL : index_spellings(description);
    /* With no header, a title could not be told from a row. */
    bool has_header = description->field_count > 0;
    gb_status status = has_header ? gb_skip_titles(scanner) : GB_OK;
    input_reader reader = {description, scanner, strict, false, cell_by_word};
    reader.one_line = has_header && !has_later_row(&reader);
    return status == GB_OK ? read_cases(&reader, input) : status;
}

gb_status read_custom_input(const gb_problem *problem, gb_span text, gb_dialect dialect,
                            gb_grid *input, gb_message *why) {
    return gb_read_input_with(parse, write_custom_input, problem, text, dialect, input, why);
}
