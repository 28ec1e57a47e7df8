#include "bench/custom/reader.h"

#include "solvers/base/grid.h"

enum { NO_CELL = -1 };

GHashTable *index_spellings(const description *description) {
    GHashTable *table = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t cell = 0; cell < CELL_VALUES; cell++) {
        if (description->spellings[cell][0]) {
            /* NOLINTNEXTLINE(performance-no-int-to-ptr): GLib's way to store an integer */
            g_hash_table_insert(table, g_strdup(description->spellings[cell]),
                                GSIZE_TO_POINTER(cell + 1));
        }
    }
    return table;
}

static bool at_separator(gb_scanner scanner) {
    const char *at = scanner.at;
    gb_skip_separators(&scanner);
    return scanner.at > at;
}

gb_span peek_word(gb_scanner scanner) {
    const char *start = scanner.at;
    while (scanner.at < scanner.line_end &&
           (g_ascii_isalnum(*scanner.at) || !at_separator(scanner))) {
        scanner.at++;
    }
    return (gb_span){start, (size_t)(scanner.at - start)};
}

static bool read_wide_number(const wide_range *wide, const char *word, int *number) {
    gint64 value = 0;
    bool valid =
        wide->count > 0 && g_ascii_string_to_signed(word, 10, wide->numbers[0],
                                                    wide->numbers[wide->count - 1], &value, NULL);
    *number = (int)value;
    return valid;
}

static int cell_of_word(const input_reader *reader, const char *word) {
    const wide_range *wide = &reader->description->wide;
    int cell = GPOINTER_TO_INT(g_hash_table_lookup(reader->cell_by_word, word)) - 1;
    int number = 0;
    if (cell != NO_CELL || !read_wide_number(wide, word, &number)) {
        return cell;
    }
    size_t below = 0;
    for (size_t step = CELL_VALUES / 2; step > 0; step /= 2) {
        below += below + step < wide->count && wide->numbers[below + step] <= number ? step : 0;
    }
    return (int)(wide->first_cell + below);
}

/* Returns the cell at the scanner and steps past it, or returns NO_CELL. */
static int take_cell(const input_reader *reader) {
    gb_scanner *scanner = reader->scanner;
    const description *description = reader->description;
    if (description->spelt_as_bytes) {
        unsigned char byte = (unsigned char)*scanner->at;
        scanner->at += description->spellings[byte][0] != '\0';
        return description->spellings[byte][0] ? byte : NO_CELL;
    }
    size_t length = description->separator ? peek_word(*scanner).length
                                           : gb_character_length(scanner->at, scanner->line_end);
    char word[SPELLING_SIZE] = {0};
    memcpy(word, scanner->at, length < SPELLING_SIZE ? length : 0);
    int cell = strlen(word) == length ? cell_of_word(reader, word) : NO_CELL;
    scanner->at += cell == NO_CELL ? 0 : length;
    return cell;
}

static gb_status refuse_symbol(const input_reader *reader) {
    enum { LONGEST_LIST = 60 };
    const gb_scanner *scanner = reader->scanner;
    const wide_range *wide = &reader->description->wide;
    g_autoptr(GString) expected = g_string_new("one of the symbols");
    for (size_t cell = 0; cell < CELL_VALUES && !g_str_has_suffix(expected->str, "…"); cell++) {
        const char *spelling = reader->description->spellings[cell];
        if (wide->count > 0 && cell == wide->first_cell) {
            cell += wide->count - 1;
            g_string_append_printf(expected, " %s..%d", spelling, wide->numbers[wide->count - 1]);
        } else if (*spelling) {
            g_string_append_printf(expected, " %s", expected->len < LONGEST_LIST ? spelling : "…");
        }
    }
    gb_span word = peek_word(*scanner);
    if (reader->description->separator && word.length > 1) {
        return gb_refuse(scanner, "expected %s, but found '%s'", expected->str,
                         gb_name_word(word.bytes, word.bytes + word.length).text);
    }
    return gb_refuse_character(scanner, expected->str);
}

/* Refuses a marker seen before and a gap in the border, with the scanner on the cell. */
static gb_status check_cell(const input_reader *reader, const gb_grid *grid, size_t row, size_t col,
                            bool unseen[CELL_VALUES]) {
    const gen_rules *rules = &reader->description->rules;
    unsigned char cell = grid->cells[row * grid->cols + col];
    const char *spelling = reader->description->spellings[cell];
    if (gen_is_border(rules, grid, row, col) && !gen_has_symbol(&rules->walls, cell)) {
        return gb_refuse(reader->scanner, "the border must be walls, but has '%s'", spelling);
    }
    if (gen_has_symbol(&rules->markers, cell)) {
        if (!unseen[cell]) {
            return gb_refuse(reader->scanner, "a second '%s', where a grid has exactly one",
                             spelling);
        }
        unseen[cell] = false;
    }
    return GB_OK;
}

/* Meaningless unless the word is a number. */
static int number_in(const char *word, const char *end) {
    char digits[SPELLING_SIZE] = {0};
    memcpy(digits, word, (size_t)(end - word));
    return (int)g_ascii_strtoll(digits, NULL, 10);
}

/* Separators between cells are skipped whether or not the format has them. */
static gb_status read_cell(const input_reader *reader, gb_grid *grid, size_t row, size_t col,
                           bool unseen[CELL_VALUES]) {
    gb_scanner *scanner = reader->scanner;
    const gen_rules *rules = &reader->description->rules;
    while (scanner->at < scanner->line_end) {
        const char *start = scanner->at;
        int cell = take_cell(reader);
        if (cell != NO_CELL) {
            const char *after = scanner->at;
            grid->cells[row * grid->cols + col] = (unsigned char)cell;
            if (grid->values) {
                grid->values[row * grid->cols + col] = number_in(start, after);
            }
            scanner->at = start;
            bool unchecked = !rules->domain.border && rules->markers.count == 0;
            gb_status status = unchecked ? GB_OK : check_cell(reader, grid, row, col, unseen);
            scanner->at = after;
            return status;
        }
        gb_skip_separators(scanner);
        if (scanner->at == start) {
            return refuse_symbol(reader);
        }
    }
    return gb_refuse(scanner, "too few cells: row %zu has %zu, but the grid is %zu wide", row + 1,
                     col, grid->cols);
}

/* Goes to the next line with a cell or any other text on it. A space may be a cell. */
static bool find_row(const input_reader *reader) {
    gb_scanner *scanner = reader->scanner;
    while (gb_next_line(scanner)) {
        gb_scanner start = *scanner;
        bool found = scanner->at < scanner->line_end &&
                     (take_cell(reader) != NO_CELL || gb_skip_separators(scanner));
        *scanner = start;
        if (found) {
            return true;
        }
    }
    return false;
}

bool has_later_row(const input_reader *reader) {
    const gb_scanner start = *reader->scanner;
    bool found = find_row(reader);
    *reader->scanner = start;
    return found;
}

static gb_status read_row(const input_reader *reader, gb_grid *grid, size_t row,
                          bool unseen[CELL_VALUES]) {
    gb_scanner *scanner = reader->scanner;
    if (!reader->one_line && !find_row(reader)) {
        scanner->at = scanner->end;
        return gb_refuse(scanner, "too few rows: there are %zu, but the grid is %zu high", row,
                         grid->rows);
    }
    for (size_t col = 0; col < grid->cols; col++) {
        gb_status status = read_cell(reader, grid, row, col, unseen);
        if (status != GB_OK) {
            return status;
        }
    }
    if (!reader->one_line && gb_skip_separators(scanner)) {
        return gb_refuse(scanner, "too many cells in row %zu: the grid is %zu wide", row + 1,
                         grid->cols);
    }
    return GB_OK;
}

void measure_grid(const input_reader *reader, gb_grid *grid) {
    gb_scanner *scanner = reader->scanner;
    const gb_scanner start = *scanner;
    for (; find_row(reader); grid->rows++) {
        while (grid->rows == 0 && scanner->at < scanner->line_end) {
            const char *before = scanner->at;
            if (take_cell(reader) != NO_CELL) {
                grid->cols++;
            } else if (gb_skip_separators(scanner) && scanner->at == before) {
                grid->cols++; /* which read_cells will refuse */
                break;
            }
        }
    }
    *scanner = start;
}

static bool needs_values(const wide_range *wide, const gb_grid *grid) {
    for (size_t i = 0; i < gb_grid_area(grid); i++) {
        size_t index = grid->cells[i] - wide->first_cell;
        if (index < wide->count && wide->numbers[index] != grid->values[i]) {
            return true;
        }
    }
    return false;
}

gb_status read_cells(const input_reader *reader, gb_grid *grid) {
    gb_scanner *scanner = reader->scanner;
    const gen_symbols *markers = &reader->description->rules.markers;
    /* The text runs out before this room does, so a false header allocates nothing. */
    size_t room = MIN(gb_grid_area(grid), (size_t)(scanner->end - scanner->at) + 1);
    const wide_range *wide = &reader->description->wide;
    grid->cells = malloc(room);
    grid->values = wide->count > 0 ? calloc(room, sizeof(int)) : NULL;
    bool unseen[CELL_VALUES];
    memset(unseen, true, sizeof unseen);
    gb_status status = grid->cells && (grid->values || wide->count == 0) ? GB_OK : GB_OUT_OF_MEMORY;
    for (size_t row = 0; status == GB_OK && row < grid->rows; row++) {
        status = read_row(reader, grid, row, unseen);
    }
    if (status == GB_OK && grid->values && !needs_values(wide, grid)) {
        gb_grid_drop_values(grid);
    }
    for (size_t i = 0; status == GB_OK && i < markers->count; i++) {
        if (unseen[markers->cells[i]]) {
            status = gb_refuse(scanner, "the grid has no '%s', and must have exactly one",
                               reader->description->spellings[markers->cells[i]]);
        }
    }
    return status;
}
