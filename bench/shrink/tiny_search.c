#include "bench/core/tiny_sizes.h"
#include "bench/shrink/passes.h"
#include "gen/random.h"
#include "solvers/base/grid.h"

/* The exhaustive family fixes the shape only, so a few more grids vary the heights and numbers. */
enum { EXTRA_SAMPLES = 24 };

typedef struct tiny_plan {
    const gen_domain *domain;
    gen_recipe base;
    size_t grid_number;        /* the grid to replace */
    uint64_t exhaustive_count; /* 0 when there are too many grids to try them all */
} tiny_plan;

static bool make_tiny(const void *context, const gb_grid *current, size_t index,
                      gb_grid *candidate) {
    const tiny_plan *plan = context;
    const gen_domain *domain = plan->domain;
    gen_recipe recipe = plan->base;
    recipe.seed = index;
    if (index < plan->exhaustive_count) {
        recipe.family = gen_exhaustive_family(domain);
    } else {
        gen_random random = gen_stream(0, index);
        recipe.family = domain->families[index % 2 ? 0 : gen_below(&random, domain->family_count)];
        recipe.orientation = (int)gen_below(&random, GEN_ORIENTATIONS);
    }
    if (gb_grid_copy(candidate, current) != GB_OK) {
        return false;
    }
    gb_grid *grid = nth_grid(candidate, plan->grid_number);
    gb_grid *later = grid->next;
    grid->next = NULL;
    gb_status status = gen_build(domain, &recipe, grid);
    gb_grid_free_rest(grid);
    grid->next = later;
    return status == GB_OK;
}

static bool search_first_sizes(prober *prober, size_t grid_number, size_t samples,
                               size_t size_count) {
    failure *failure = prober->failure;
    const gen_domain *domain = failure->task->domain;
    tiny_sizes tiny = list_tiny_sizes(domain, (grid_size){domain->most_rows, domain->most_cols},
                                      failure->as_text);
    for (size_t i = 0; i < MIN(tiny.count, size_count); i++) {
        grid_size size = tiny.sizes[i];
        if (size.rows * size.cols >= gb_grid_area(nth_grid(&failure->input, grid_number))) {
            break;
        }
        uint64_t count = gen_exhaustive_count(domain, size.rows, size.cols);
        tiny_plan plan = {domain, gen_plain_recipe(NULL, size.rows, size.cols, 0), grid_number,
                          count <= samples ? count : 0};
        size_t tries = MIN(count, samples) + MIN(samples, EXTRA_SAMPLES);
        if (prober_search(prober, make_tiny, &plan, 0, tries) != NOT_FOUND) {
            return true;
        }
    }
    return false;
}

bool search_tiny_sizes(prober *prober, size_t samples) {
    size_t grids = count_grids(&prober->failure->input);
    bool helped = false;
    for (size_t number = 0; number < grids; number++) {
        helped |= search_first_sizes(prober, number, divide_up(samples, grids), MOST_TINY_SIZES);
    }
    return helped;
}

bool try_tiniest_size(prober *prober) {
    return search_first_sizes(prober, 0, 1, 1);
}
