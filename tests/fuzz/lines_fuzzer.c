/* The input of `solve floodit --lines`. */
#include "tests/support/texts.h"

#include <assert.h>

static gb_status read_lines(gb_span text, bool strict, gb_grid *boards, gb_message *why) {
    const gb_problem *problem = &gb_floodit_problem;
    return problem->read_lines(problem, text, (gb_dialect){.strict = strict}, boards, why);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    gb_grid boards;
    gb_message why = {0};
    if (read_lines((gb_span){(const char *)data, size}, false, &boards, &why) != GB_OK) {
        assert(why.line > 0 && why.column > 0 && is_safe_to_print(&why));
        return 0;
    }
    gb_text clean = {0};
    for (const gb_grid *board = &boards; board; board = board->next) {
        assert(board->rows > 0 && board->rows == board->cols);
        gb_text_append(&clean, board->cells, gb_grid_area(board));
        gb_text_append(&clean, "\n", 1);
    }
    gb_grid_free(&boards);
    assert(read_lines(gb_text_span(&clean), true, &boards, &why) == GB_OK);
    gb_grid_free(&boards);
    gb_text_free(&clean);
    return 0;
}
