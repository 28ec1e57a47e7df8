#include "solvers/format/input.h"

#include "solvers/base/grid.h"

gb_status gb_read_input_with(gb_input_parser *parse, gb_input_writer *write,
                             const gb_problem *problem, gb_span text, gb_dialect dialect,
                             gb_grid *input, gb_message *why) {
    *input = (gb_grid){0};
    gb_scanner scanner = gb_scan(text, why);
    gb_status status = parse(problem, &scanner, dialect.strict, input);
    if (status == GB_OK && dialect.strict) {
        gb_text exact = {0};
        write(problem, input, dialect, &exact);
        status = gb_require_exact(text, &exact, why);
    }
    if (status == GB_OUT_OF_MEMORY) {
        gb_message_set(why, "%s", gb_status_text(status));
    }
    if (status != GB_OK) {
        gb_grid_free(input);
    }
    return status;
}
