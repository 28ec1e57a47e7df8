#include "bench/core/tiny_sizes.h"
#include "bench/shrink/passes.h"
#include "gen/random.h"
#include "solvers/base/grid.h"

/* The exhaustive family leaves heights and numbers to chance, so a few more grids vary them. */
enum { MOST_EXTRA_SAMPLES = 24, EXTRA_SAMPLE_SHARE = 4 };

/* A single row or column shows few bugs, so it lags behind until the last round. */
enum { THIN_SHARE = 4 };

/* A prime above any count that is tried in full: its multiples visit every seed, far apart. */
enum { SEED_STRIDE = 1000003 };

typedef struct tiny_plan {
    const gen_domain *domain;
    grid_size size;
    size_t grid_number; /* the grid to replace */
    uint64_t count;     /* of all the grids of this size */
    size_t numbered;    /* how many of the candidates come from the exhaustive family */
} tiny_plan;

static gen_recipe choose_recipe(const tiny_plan *plan, size_t index) {
    const gen_domain *domain = plan->domain;
    if (index < plan->numbered) {
        return gen_plain_recipe(gen_exhaustive_family(domain), plan->size.rows, plan->size.cols,
                                (index + 1) * SEED_STRIDE % plan->count);
    }
    index -= plan->numbered;
    gen_random random = gen_stream(0, index);
    size_t family = index % 2 ? gen_below(&random, domain->family_count) : 0;
    gen_recipe recipe =
        gen_plain_recipe(domain->families[family], plan->size.rows, plan->size.cols, index);
    recipe.orientation = (int)gen_below(&random, GEN_ORIENTATIONS);
    return recipe;
}

static bool make_tiny(const void *context, const gb_grid *current, size_t index,
                      gb_grid *candidate) {
    const tiny_plan *plan = context;
    gen_recipe recipe = choose_recipe(plan, index);
    if (gb_grid_copy(candidate, current) != GB_OK) {
        return false;
    }
    gb_grid *grid = nth_grid(candidate, plan->grid_number);
    gb_grid *later = grid->next;
    grid->next = NULL;
    gb_status status = gen_build(plan->domain, &recipe, grid);
    gb_grid_free_rest(grid);
    grid->next = later;
    return status == GB_OK;
}

static bool search_size(prober *prober, size_t grid_number, grid_size size, size_t samples) {
    const gen_domain *domain = prober->failure->task->domain;
    if (MIN(size.rows, size.cols) <= 1 + 2 * domain->border && samples < MOST_TINY_SAMPLES) {
        samples = divide_up(samples, THIN_SHARE);
    }
    tiny_plan plan = {domain, size, grid_number, gen_exhaustive_count(domain, size.rows, size.cols),
                      0};
    if (plan.count <= MOST_TINY_SAMPLES) {
        plan.numbered = MIN(plan.count, samples);
        samples = plan.numbered + MIN(samples / EXTRA_SAMPLE_SHARE, MOST_EXTRA_SAMPLES);
    }
    return prober_search(prober, make_tiny, &plan, 0, samples) != NOT_FOUND;
}

static bool search_first_sizes(prober *prober, size_t grid_number, size_t samples,
                               size_t size_count) {
    failure *failure = prober->failure;
    const gen_domain *domain = failure->task->domain;
    tiny_sizes tiny = list_tiny_sizes(domain, failure->largest, failure->as_text);
    size_t area = gb_grid_area(nth_grid(&failure->input, grid_number));
    for (const grid_size *size = tiny.sizes;
         size < tiny.sizes + MIN(tiny.count, size_count) && size->rows * size->cols < area;
         size++) {
        if (search_size(prober, grid_number, *size, samples)) {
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
