#include "tests/support/custom.h"

#include "solvers/base/grid.h"

const char *const sample_problem_files[] = {
    "header = rows cols\nsize = 1..40\nopen = .\nwalls = #\n",
    "header = width height\nsize = 1..40\nopen = 1\nwalls = 0\nseparator = space\n"
    "cases = until 0 0\n",
    "header = size k / start\nsize = 3..40\nk = -5..10^9\nstart = 1..cells\nopen = . , ;\n"
    "walls = # X\nmarkers = A B c..e\nborder = yes\ncases = counted\nmost-cases = 30\n",
    "header = rows cols\nsize = 1..40\nopen = -1..100\nseparator = comma\ncases = until eof\n",
    "header = cols rows\nrows = 2..40\ncols = 1..40\nopen = space ·\nwalls = █\nmarkers = @\n",
    "header = rows cols k r\nsize = 1..40\nk = 1..min(rows, cols)\nr = 0..rows-1\n"
    "open = -10^9..10^9\nwalls = x\nseparator = space\n",
    "header = rows cols\nsize = 1..40\nopen = space\nwalls = *\n",
    "header = none\nsize = 1..40\nopen = a to z\nmarkers = S\n",
    NULL,
};

custom_problem problem_from_text(gb_span text, gb_message *why) {
    description *description = description_parse(text, "sample", why);
    return description ? custom_problem_from(description, NULL) : (custom_problem){0};
}

static bool same_chains(const gb_grid *a, const gb_grid *b) {
    while (a && b && a->rows == b->rows && a->cols == b->cols &&
           memcmp(a->numbers, b->numbers, sizeof a->numbers) == 0 &&
           memcmp(a->cells, b->cells, gb_grid_area(a)) == 0) {
        a = a->next;
        b = b->next;
    }
    return !a && !b;
}

bool survives_text(const custom_problem *problem, const gb_grid *input, bool strict,
                   gb_message *why) {
    gb_dialect dialect = {.strict = strict};
    gb_text text = {0};
    gb_grid read = {0};
    gb_message_set(why, "it is read back differently");
    write_custom_input(&problem->base, input, dialect, &text);
    bool same =
        read_custom_input(&problem->base, gb_text_span(&text), dialect, &read, why) == GB_OK &&
        same_chains(input, &read);
    gb_grid_free(&read);
    gb_text_free(&text);
    return same;
}
