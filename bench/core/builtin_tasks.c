#include "bench/core/task.h"

#include "bench/timing/suite.h"
#include "solvers/base/grid.h"
#include "solvers/flowers/spelling.h"

#include <math.h>

#define MEBIBYTES(count) ((size_t)(count) << 20)

static const subtask lava_subtasks[] = {{10, 20}, {100, 20}, {500, 60}};
static const subtask all_or_nothing[] = {{SIZE_MAX, 100}};

/* Unpruned deepening may try every colour at every depth, and fill the whole board for each. */
static bool suits_unpruned_deepening(const gb_grid *board, gb_span moves) {
    static const double affordable_cell_visits = 2e5;
    double sequences = pow(fmax(board->numbers[0] - 1, 1), (double)moves.length);
    return sequences * (double)(gb_grid_area(board) + 4) <= affordable_cell_visits;
}

static void spell_with_spaces(char *cells, size_t count) {
    for (size_t i = 0; i < count; i++) {
        cells[i] = (char)(gb_is_empty_cell(cells[i]) ? ' ' : cells[i]);
    }
}

const task builtin_tasks[] = {
    {.spec = "lava",
     .problem = &gb_lava_problem,
     .domain = &gen_lava_domain,
     .style = &lava_style,
     .policy = {.time_limit = 2,
                .memory_limit = MEBIBYTES(512),
                .program_side = 500,
                .suite = &lava_suite,
                .subtasks = lava_subtasks,
                .subtask_count = GB_COUNT(lava_subtasks)}},
    {.spec = "flowers",
     .problem = &gb_flowers_problem,
     .domain = &gen_flowers_domain,
     .style = &flowers_style,
     /* A plain solution in jq takes a second for a few thousand cells. */
     .policy = {.time_limit = 5,
                .memory_limit = MEBIBYTES(512),
                .program_side = 40,
                .suite = &flowers_suite,
                .respell = spell_with_spaces}},
    {.spec = "floodit",
     .problem = &gb_floodit_problem,
     .domain = &gen_floodit_domain,
     .style = &floodit_style,
     .policy = {.time_limit = 5,
                .memory_limit = MEBIBYTES(512),
                .program_side = 20,
                .suits_plain_program = suits_unpruned_deepening,
                .suite = &floodit_suite,
                .scoring_remark = "The statement also demands iterative deepening without "
                                  "recursion, which only a reader can check.",
                .subtasks = all_or_nothing,
                .subtask_count = GB_COUNT(all_or_nothing)}},
    {0},
};
