#include "bench/stress/schedule.h"

#include "gen/random.h"

#include <glib.h>

/* After an opening of the tiniest grids, cases come in rounds of four:
 *
 *     tour   mix   tiny   tiny (for programs: mix)
 *
 * The mix takes over the slots of a stream that has run out. */
enum { OPENING = 16, ROUND = 4, TOUR_SLOT = 0, FIRST_TINY_SLOT = 2 };

enum { SMALLEST_CLASS_SIDE = 4, THIN_SIDE = 3 };

static size_t area_of(grid_size size) {
    return size.rows * size.cols;
}

static uint64_t tiny_slots(const schedule *schedule) {
    return schedule->as_text ? 1 : 2;
}

/* Keeps the areas whose grids can all be tried within a few seconds. */
static void plan_tiny_stream(schedule *schedule, uint64_t affordable_cases) {
    tiny_sizes *tiny = &schedule->tiny;
    *tiny = list_tiny_sizes(schedule->domain, schedule->largest, schedule->as_text);
    size_t kept = 0;
    for (size_t i = 0; i < tiny->count; i++) {
        grid_size size = tiny->sizes[i];
        uint64_t count = gen_exhaustive_count(schedule->domain, size.rows, size.cols);
        if (count > affordable_cases - schedule->tiny_starts[i]) {
            break;
        }
        schedule->tiny_starts[i + 1] = schedule->tiny_starts[i] + count;
        if (i + 1 == tiny->count || area_of(tiny->sizes[i + 1]) > area_of(size)) {
            kept = i + 1;
        }
    }
    tiny->count = kept;
}

/* Sides double from class to class, and each class gets about the same share of the time. */
static void plan_size_classes(schedule *schedule) {
    size_t overhead_in_cells = schedule->as_text ? 4000 : 64;
    size_t longest = MAX(schedule->largest.rows, schedule->largest.cols);
    uint32_t weight = 0;
    for (size_t side = SMALLEST_CLASS_SIDE;; side *= 2) {
        size_t area = MIN(side, schedule->largest.rows) * MIN(side, schedule->largest.cols);
        weight += 1 + (uint32_t)((overhead_in_cells << 24) / (overhead_in_cells + area));
        schedule->classes[schedule->class_count++] = (size_class){MIN(side, longest), weight};
        if (side >= longest) {
            return;
        }
    }
}

schedule schedule_new(const task *task, const options *options, bool as_text) {
    schedule plan = {.domain = task->domain,
                     .chosen = select_cases(task->domain, options),
                     .largest = largest_case_size(task, options, as_text),
                     .as_text = as_text};
    if (!plan.chosen.families_given && !plan.chosen.parameters_given) {
        plan_tiny_stream(&plan, as_text ? 2000 : task->stand_in ? 50000 : 1000000);
    }
    plan_size_classes(&plan);
    return plan;
}

static void choose_tiny(const schedule *schedule, uint64_t ordinal, gen_recipe *recipe) {
    size_t i = schedule->tiny.count - 1; /* most grids have the last few sizes */
    while (schedule->tiny_starts[i] > ordinal) {
        i--;
    }
    recipe->family = gen_exhaustive_family(schedule->domain);
    recipe->rows = schedule->tiny.sizes[i].rows;
    recipe->cols = schedule->tiny.sizes[i].cols;
    recipe->seed = ordinal - schedule->tiny_starts[i];
}

static size_t random_class_side(const schedule *schedule, gen_random *random) {
    uint64_t weight = gen_below(random, schedule->classes[schedule->class_count - 1].weight_so_far);
    const size_class *chosen = schedule->classes;
    while (chosen->weight_so_far <= weight) {
        chosen++;
    }
    return chosen->side;
}

/* Bugs gather beside powers of two and the limit, on squares and on thin grids. */
static grid_size random_size(const schedule *schedule, gen_random *random) {
    size_t top = random_class_side(schedule, random);
    size_t longer = gen_below(random, 3) == 0 ? gen_between(random, MAX(top, 1) - 1, top + 1)
                                              : gen_between(random, top / 2, top);
    longer = MAX(longer, 1);
    uint64_t shape = gen_below(random, 8);
    if (shape < 2 || (schedule->as_text && schedule->domain->square_text)) {
        return (grid_size){longer, longer};
    }
    size_t shorter = gen_between(random, 1, shape < 4 ? MIN(longer, THIN_SIDE) : longer);
    return shape % 2 == 0 ? (grid_size){longer, shorter} : (grid_size){shorter, longer};
}

static void choose_mixed(const schedule *schedule, gen_random *random, gen_recipe *recipe) {
    const selection *chosen = &schedule->chosen;
    /* The first family is the least structured, and so finds the most. */
    bool first_family = !chosen->families_given && gen_below(random, 3) == 0;
    recipe->family = chosen->families[first_family ? 0 : gen_below(random, chosen->family_count)];
    grid_size size = random_size(schedule, random);
    recipe->rows = CLAMP(size.rows, schedule->domain->least_rows, schedule->largest.rows);
    recipe->cols = CLAMP(size.cols, schedule->domain->least_cols, schedule->largest.cols);
    if (recipe->orientation == GEN_UNSET && recipe->family->uses_orientation) {
        recipe->orientation = (int)gen_below(random, GEN_ORIENTATIONS);
    }
}

/* The place of an index in the tiny stream, or UINT64_MAX if it has another stream's slot. */
static uint64_t tiny_ordinal(const schedule *schedule, uint64_t index) {
    if (index < OPENING) {
        return index;
    }
    uint64_t slot = (index - OPENING) % ROUND - FIRST_TINY_SLOT;
    uint64_t slots = tiny_slots(schedule);
    return slot < slots ? OPENING + (index - OPENING) / ROUND * slots + slot : UINT64_MAX;
}

/* On very large grids the tour alone could take a program all the time, so it thins out. */
static uint64_t rounds_a_tour_case(const schedule *schedule) {
    enum { CELLS_A_ROUND = 140000, MOST_ROUNDS = 8 };
    return schedule->as_text ? CLAMP(area_of(schedule->largest) / CELLS_A_ROUND, 1, MOST_ROUNDS)
                             : 1;
}

gen_recipe schedule_recipe(const schedule *schedule, uint64_t index) {
    gen_recipe recipe = schedule->chosen.base;
    uint64_t ordinal = tiny_ordinal(schedule, index);
    if (ordinal < schedule->tiny_starts[schedule->tiny.count]) {
        choose_tiny(schedule, ordinal, &recipe);
        return recipe;
    }
    gen_random random = gen_stream(recipe.seed, index);
    recipe.seed = gen_below(&random, UINT32_MAX); /* short enough to type */
    uint64_t round = (index - OPENING) / ROUND;
    uint64_t stride = rounds_a_tour_case(schedule);
    if (index >= OPENING && (index - OPENING) % ROUND == TOUR_SLOT && round % stride == 0 &&
        round / stride < schedule->chosen.family_count) {
        recipe.family = schedule->chosen.families[round / stride];
        recipe.rows = schedule->largest.rows;
        recipe.cols = schedule->largest.cols;
    } else {
        choose_mixed(schedule, &random, &recipe);
    }
    return recipe;
}

size_t schedule_exhausted_area(const schedule *schedule, uint64_t case_count) {
    uint64_t done = case_count <= OPENING
                        ? case_count
                        : OPENING + (case_count - OPENING) / ROUND * tiny_slots(schedule);
    const tiny_sizes *tiny = &schedule->tiny;
    for (size_t i = 0; i < tiny->count; i++) {
        if (schedule->tiny_starts[i + 1] > done) {
            return MAX(area_of(tiny->sizes[i]), 1) - 1;
        }
    }
    return tiny->count > 0 ? area_of(tiny->sizes[tiny->count - 1]) : 0;
}
