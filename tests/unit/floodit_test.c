/* The Flood-It variant `bitset`. An argument multiplies the number of boards in each test, as
 * scripts/check-floodit does; a second one is a pattern for the names of the tests to run. */
#include "gen/gen.h"
#include "gen/random.h"
#include "solvers/floodit/bitset.h"
#include "tests/support/texts.h"
#include "tests/support/unit.h"

#include <glib.h>

enum { TINY_MEMORY = 1, SMALL_MEMORY = 1 << 20, LARGE_SIDE = 400 };

/* With no rule at all, the search is exponential in the length of the answer. */
enum { LONGEST_WITHOUT_DOMINANCE = 10 };

/* With no upper bound the proofs have to find the answer too, so an unsound rule shows at once. */
#define PROOFS_ONLY (GB_ALL_RULES & ~(unsigned)GB_RULE_UPPER_BOUND)

static size_t scale = 1;

static gb_grid new_board(size_t rows, size_t cols) {
    gb_grid board = {.numbers = {GB_FLOODIT_MAX_COLOURS}};
    assert_int_equal(gb_grid_resize(&board, rows, cols), GB_OK);
    return board;
}

static gb_grid random_board(gen_random *random, size_t rows, size_t cols, size_t colours) {
    gb_grid board = new_board(rows, cols);
    for (size_t cell = 0; cell < rows * cols; cell++) {
        board.cells[cell] = (unsigned char)gen_below(random, colours);
    }
    return board;
}

/* Up to `most_cells`, in any shape from a square to a line. */
static gb_grid any_board(gen_random *random, size_t most_cells, size_t most_colours) {
    size_t side = 1, limit = gen_between(random, most_cells / 2, most_cells);
    while (side * side < limit && gen_below(random, 16) > 0) {
        side++;
    }
    size_t colours = gen_between(random, 2, most_colours);
    return gen_below(random, 2) ? random_board(random, side, limit / side, colours)
                                : random_board(random, limit / side, side, colours);
}

static void fail_on(const gb_grid *board, const char *what) {
    gb_text text = {0};
    gb_floodit_problem.write_input(&gb_floodit_problem, board, (gb_dialect){0}, &text);
    fail_msg("%s\n%.*s", what, (int)MIN(text.length, 2000), text.bytes);
}

static void assert_floods(const gb_grid *board, gb_span moves) {
    gb_message why;
    if (gb_floodit_problem.check(&gb_floodit_problem, board, moves, moves, &why) != GB_RIGHT) {
        fail_on(board, why.text);
    }
}

/* The proven and replayed moves, which the caller frees. */
static GBytes *proven_moves(const gb_grid *board, gb_options options, unsigned rules) {
    gb_answer answer = {.bytes = g_malloc(gb_grid_area(board))};
    if (gb_floodit_with_rules(board, &options, rules, &answer) != GB_OK) {
        fail_on(board, "not proven");
    }
    assert_floods(board, gb_answer_span(&answer));
    assert_int_equal(answer.lower_bound, answer.length);
    return g_bytes_new_take(answer.bytes, answer.length);
}

static size_t minimum_by(const gb_grid *board, gb_options options, unsigned rules) {
    g_autoptr(GBytes) moves = proven_moves(board, options, rules);
    return g_bytes_get_size(moves);
}

static size_t minimum_of(const gb_grid *board) {
    return minimum_by(board, (gb_options){0}, GB_ALL_RULES);
}

static void assert_minimum(const gb_grid *board, gb_options options, unsigned rules,
                           size_t expected) {
    size_t found = minimum_by(board, options, rules);
    if (found != expected) {
        fail_on(board, g_strdup_printf("%zu moves, not %zu, with rules %#x, memory %zu and CPU %d",
                                       found, expected, rules, options.memory_limit, options.cpu));
    }
}

/* All rules, proofs alone, and one more mix, which the cases take in turn. */
static void assert_minimum_in_each_way(const gb_grid *board, unsigned mix, size_t little_memory,
                                       size_t expected) {
    assert_minimum(board, (gb_options){0}, GB_ALL_RULES, expected);
    assert_minimum(board, (gb_options){0}, PROOFS_ONLY, expected);
    assert_minimum(board, (gb_options){0}, mix, expected);
    assert_minimum(board, (gb_options){.cpu = GB_CPU_BASELINE}, PROOFS_ONLY, expected);
    assert_minimum(board, (gb_options){.best_effort = true}, GB_ALL_RULES, expected);
    assert_minimum(board, (gb_options){.memory_limit = little_memory}, GB_ALL_RULES, expected);
    assert_minimum(board, (gb_options){.memory_limit = little_memory}, PROOFS_ONLY, expected);
}

static size_t minimum_by_reference(const gb_grid *board) {
    gb_text moves = answer_by(gb_find_variant(&gb_floodit_problem, "reference"), board);
    size_t length = moves.length;
    gb_text_free(&moves);
    return length;
}

TEST(small_boards_match_the_reference_under_every_mix_of_rules) {
    gen_random random = {1};
    for (size_t i = 0; i < 2500 * scale; i++) {
        gb_grid board = i % 8 ? any_board(&random, 20, 6) : any_board(&random, 42, 3);
        unsigned mix = (unsigned)gen_below(&random, GB_ALL_RULES + 1);
        size_t minimum = minimum_by_reference(&board);
        mix |= minimum > LONGEST_WITHOUT_DOMINANCE ? GB_RULE_DOMINANCE : 0;
        assert_minimum_in_each_way(&board, mix, TINY_MEMORY, minimum);
        gb_grid_free(&board);
    }
}

/* Ordering moves that commute, together with finishing colours at once, goes wrong on these. */
TEST(boards_that_defeat_move_ordering_are_right) {
    gb_grid three = {3, 3, (unsigned char[]){"132123422"}, {GB_FLOODIT_MAX_COLOURS}, NULL};
    gb_grid four = {4, 4, (unsigned char[]){"3323311114434311"}, {GB_FLOODIT_MAX_COLOURS}, NULL};
    for (unsigned rules = 0; rules <= GB_ALL_RULES; rules++) {
        assert_minimum(&three, (gb_options){0}, rules, 4);
        assert_minimum(&four, (gb_options){0}, rules, 5);
    }
}

/* These have levels of many clusters, which no board for the reference has. */
TEST(no_rule_changes_the_minimum_of_a_middling_board) {
    gen_random random = {2};
    for (size_t i = 0; i < 120 * scale; i++) {
        gb_grid board = any_board(&random, 220, 10);
        unsigned rule = 1U << i % (size_t)__builtin_popcount(GB_ALL_RULES);
        bool is_vital = rule & (GB_RULE_RELAXED_BOUND | GB_RULE_DOMINANCE);
        if (is_vital) {
            gb_grid_free(&board);
            board = random_board(&random, 10, 10, 6);
        }
        assert_minimum_in_each_way(&board, PROOFS_ONLY & ~rule, SMALL_MEMORY, minimum_of(&board));
        gb_grid_free(&board);
    }
}

/* Only a search thousands of states wide tunes the groups of a probe and splits it into openings.
 */
TEST(probes_keep_the_minimum_of_a_wide_search) {
    gen_random random = {9};
    for (size_t i = 0; i < 20 * scale; i++) {
        gb_grid board = random_board(&random, 13, 13, 13);
        size_t minimum =
            minimum_by(&board, (gb_options){0}, GB_ALL_RULES & ~(unsigned)GB_RULE_PROBES);
        assert_minimum(&board, (gb_options){0}, PROOFS_ONLY, minimum);
        gb_grid_free(&board);
    }
}

TEST(the_moves_are_the_same_on_any_threads_and_cpu) {
    gen_random random = {3};
    for (size_t i = 0; i < 2 * scale; i++) {
        gb_grid board = random_board(&random, 15, 15, 9);
        g_autoptr(GBytes) alone = proven_moves(&board, (gb_options){0}, GB_ALL_RULES);
        const gb_options others[] = {{.threads = 2}, {.threads = 3, .cpu = GB_CPU_BASELINE}};
        for (size_t other = 0; other < GB_COUNT(others); other++) {
            g_autoptr(GBytes) moves = proven_moves(&board, others[other], GB_ALL_RULES);
            assert_true(g_bytes_equal(alone, moves));
        }
        gb_grid_free(&board);
    }
}

typedef struct redrawing {
    bool transposed;
    size_t row_copies, col_copies;
    unsigned char multiplier; /* of the colours; odd, so that they stay distinct */
} redrawing;

static gb_grid redraw(const gb_grid *board, redrawing how) {
    size_t rows = board->rows * how.row_copies, cols = board->cols * how.col_copies;
    gb_grid image = how.transposed ? new_board(cols, rows) : new_board(rows, cols);
    for (size_t row = 0; row < rows; row++) {
        for (size_t col = 0; col < cols; col++) {
            size_t colour = board->cells[row / how.row_copies * board->cols + col / how.col_copies];
            image.cells[how.transposed ? col * rows + row : row * cols + col] =
                (unsigned char)(colour * how.multiplier);
        }
    }
    return image;
}

TEST(transposing_renaming_and_doubling_keep_the_minimum) {
    const redrawing ways[] = {
        {true, 1, 1, 1}, {false, 1, 1, 201}, {false, 2, 1, 1}, {true, 1, 2, 7}};
    gen_random random = {4};
    for (size_t i = 0; i < 30 * scale; i++) {
        gb_grid board = i % 2 ? any_board(&random, 400, 6) : any_board(&random, 130, 40);
        size_t minimum = minimum_of(&board);
        for (size_t way = 0; way < GB_COUNT(ways); way++) {
            gb_grid image = redraw(&board, ways[way]);
            assert_minimum(&image, (gb_options){0}, way % 2 ? GB_ALL_RULES : PROOFS_ONLY, minimum);
            gb_grid_free(&image);
        }
        gb_grid_free(&board);
    }
}

static gb_floodit_result bounds_at(const gb_grid *board, gb_options options, gb_status expected) {
    g_autofree uint8_t *moves = g_malloc(gb_grid_area(board));
    gb_floodit_result result;
    gb_status status = gb_floodit(board->cells, board->rows, board->cols, &options, moves, &result);
    assert_true(status == expected || status == GB_OK);
    assert_int_equal(result.proven, status == GB_OK);
    assert_int_equal(result.proven, result.lower_bound == result.length);
    assert_floods(board, (gb_span){(const char *)moves, result.length});
    return result;
}

TEST(wherever_a_search_stops_its_bounds_hold) {
    gen_random random = {5};
    for (size_t i = 0; i < 6 * scale; i++) {
        gb_grid board = any_board(&random, 250, 10);
        size_t minimum = minimum_of(&board);
        gb_options options = {.work_limit = 1, .threads = 1 + (int)(i % 2), .best_effort = i % 3};
        for (bool proven = false; !proven; options.work_limit += options.work_limit / 2 + 999) {
            gb_floodit_result result = bounds_at(&board, options, GB_WORK_LIMIT);
            assert_in_range(minimum, result.lower_bound, result.length);
            proven = result.proven;
        }
        gb_grid_free(&board);
    }
}

typedef struct watcher {
    size_t calls_left, lower_bound, best_length;
} watcher;

static bool watch(void *context, size_t lower_bound, size_t best_length) {
    watcher *seen = context;
    assert_in_range(lower_bound, seen->lower_bound, best_length);
    assert_in_range(best_length, lower_bound, seen->best_length);
    *seen = (watcher){seen->calls_left - 1, lower_bound, best_length};
    return seen->calls_left > 0;
}

TEST(a_hard_board_stops_at_each_limit_with_valid_moves) {
    gen_random random = {6};
    for (size_t side = 40; side <= LARGE_SIDE; side *= 10) {
        gb_grid board = random_board(&random, side, side, 100);
        assert_false(bounds_at(&board, (gb_options){.time_limit = 0.01}, GB_TIME_LIMIT).proven);
        assert_false(bounds_at(&board, (gb_options){.work_limit = 1 << 22}, GB_WORK_LIMIT).proven);
        watcher seen = {4, 0, SIZE_MAX};
        gb_options watched = {.progress = watch, .progress_context = &seen, .threads = 2};
        assert_false(bounds_at(&board, watched, GB_CANCELLED).proven);
        assert_int_equal(seen.calls_left, 0);
        gb_grid_free(&board);
    }
}

TEST(more_work_gives_a_large_board_a_shorter_answer) {
    gen_random random = {7};
    gb_grid board = random_board(&random, 150, 150, 100);
    gb_options brief = {.work_limit = 1000000, .best_effort = true};
    gb_options longer = {.work_limit = 20000000, .best_effort = true};
    assert_true(bounds_at(&board, longer, GB_WORK_LIMIT).length <
                bounds_at(&board, brief, GB_WORK_LIMIT).length);
    gb_grid_free(&board);
}

TEST(a_share_of_memory_gives_the_same_moves_or_none) {
    gen_random random = {8};
    gb_grid board = random_board(&random, 14, 14, 10);
    g_autoptr(GBytes) alone = proven_moves(&board, (gb_options){0}, GB_ALL_RULES);
    gb_options options = {.memory_share = 1};
    for (; !bounds_at(&board, options, GB_OUT_OF_MEMORY).proven; options.memory_share *= 4) {
    }
    assert_true(options.memory_share > SMALL_MEMORY / 8);
    g_autoptr(GBytes) sharing = proven_moves(&board, options, GB_ALL_RULES);
    assert_true(g_bytes_equal(alone, sharing));
    gb_grid_free(&board);
}

TEST(bad_arguments_are_refused) {
    uint8_t cell = 0, move = 0;
    gb_floodit_result result;
    assert_int_equal(gb_floodit(&cell, 1, 1, NULL, &move, &result), GB_OK);
    assert_int_equal(result.length, 0);
    assert_int_equal(gb_floodit(NULL, 1, 1, NULL, &move, &result), GB_INVALID);
    assert_int_equal(gb_floodit(&cell, 1, 1, NULL, NULL, &result), GB_INVALID);
    assert_int_equal(gb_floodit(&cell, 1, 1, NULL, &move, NULL), GB_INVALID);
    assert_int_equal(gb_floodit(&cell, 0, 1, NULL, &move, &result), GB_INVALID);
    assert_int_equal(gb_floodit(&cell, 1, GB_FLOODIT_MAX_SIDE + 1, NULL, &move, &result),
                     GB_TOO_LARGE);
    assert_false(result.proven);
}

TEST(large_easy_boards_are_proven_with_little_work) {
    const struct {
        const char *family;
        size_t rows, cols;
        int colours;
    } easy[] = {
        {"two-colours", LARGE_SIDE, LARGE_SIDE, 2},
        {"checkerboard", LARGE_SIDE, LARGE_SIDE, 2},
        {"maze", LARGE_SIDE, LARGE_SIDE, 2},
        {"stripes", LARGE_SIDE, LARGE_SIDE, 100},
        {"diagonal-stripes", LARGE_SIDE, LARGE_SIDE, 100},
        {"rings", LARGE_SIDE, LARGE_SIDE, 100},
        {"regions", LARGE_SIDE, LARGE_SIDE, 100},
        {"noise", 1, LARGE_SIDE, 100},
        {"noise", LARGE_SIDE, 1, 3},
        {"noise", 2, LARGE_SIDE, 3},
        {"noise", LARGE_SIDE, 2, 10},
        {"noise", 2, LARGE_SIDE, 100},
    };
    gb_grid board = {0};
    for (size_t i = 0; i < GB_COUNT(easy) * scale; i++) {
        size_t kind = i % GB_COUNT(easy);
        const gen_family *family = gen_find_family(&gen_floodit_domain, easy[kind].family);
        gen_recipe recipe = gen_plain_recipe(family, easy[kind].rows, easy[kind].cols, i);
        recipe.numbers[0] = easy[kind].colours;
        assert_int_equal(gen_build(&gen_floodit_domain, &recipe, &board), GB_OK);
        minimum_by(&board, (gb_options){.work_limit = 400000000}, GB_ALL_RULES);
    }
    gb_grid_free(&board);
}

static void assert_published_minima(const char *set, const char *answers, size_t boards) {
    char path[40];
    g_snprintf(path, sizeof path, "floodit/%s.txt", set);
    g_autofree char *text = read_public_data(path);
    g_snprintf(path, sizeof path, "floodit/%s.%s", set, answers);
    g_autofree char *minima = read_public_data(path);
    gb_grid first = {0};
    gb_message why;
    assert_int_equal(gb_floodit_problem.read_lines(&gb_floodit_problem, span_of(text),
                                                   (gb_dialect){0}, &first, &why),
                     GB_OK);
    char *next = minima;
    size_t count = 0, total = 0;
    for (const gb_grid *board = &first; board && count < boards; board = board->next, count++) {
        size_t minimum = g_ascii_strtoull(next, &next, 10);
        assert_minimum(board, (gb_options){0}, GB_ALL_RULES, minimum);
        if (count % 10 == 0) {
            assert_minimum(board, (gb_options){0}, PROOFS_ONLY, minimum);
        }
        total += minimum;
    }
    print_message("%s: %zu boards, %zu moves\n", set, count, total);
    gb_grid_free(&first);
}

TEST(published_minima_are_matched) {
    const char *const sets[] = {"b10c15", "b10c35", "b12c12", "b14c8", "b18c6", "b24c4", "p99"};
    assert_published_minima("pc19", "opt", 1000);
    for (size_t i = 0; i < GB_COUNT(sets); i++) {
        assert_published_minima(sets[i], "opt", 10 * scale);
    }
    assert_published_minima("b24c6", "best", 3 * scale);
}

int main(int argc, char **argv) {
    scale = argc > 1 ? MAX(1, g_ascii_strtoull(argv[1], NULL, 10)) : 1;
    cmocka_set_test_filter(argc > 2 ? argv[2] : "*");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_boards_match_the_reference_under_every_mix_of_rules),
        cmocka_unit_test(boards_that_defeat_move_ordering_are_right),
        cmocka_unit_test(no_rule_changes_the_minimum_of_a_middling_board),
        cmocka_unit_test(probes_keep_the_minimum_of_a_wide_search),
        cmocka_unit_test(the_moves_are_the_same_on_any_threads_and_cpu),
        cmocka_unit_test(transposing_renaming_and_doubling_keep_the_minimum),
        cmocka_unit_test(wherever_a_search_stops_its_bounds_hold),
        cmocka_unit_test(a_hard_board_stops_at_each_limit_with_valid_moves),
        cmocka_unit_test(more_work_gives_a_large_board_a_shorter_answer),
        cmocka_unit_test(a_share_of_memory_gives_the_same_moves_or_none),
        cmocka_unit_test(bad_arguments_are_refused),
        cmocka_unit_test(large_easy_boards_are_proven_with_little_work),
        cmocka_unit_test(published_minima_are_matched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
