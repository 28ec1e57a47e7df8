/* A user's problem has each of lava's families that draws a mask, and a few of its own. */
#include "gen/custom/parts.h"
#include "gen/domains/domain.h"

static void blocked_start(gen_canvas *canvas) {
    gen_fixed_noise(canvas);
    canvas->cells[0] = GEN_WALL;
}

/* A maze in a ring of walls, with a door at the top-left. */
static void enclosed_maze(gen_canvas *canvas) {
    if (gen_min(canvas->rows, canvas->cols) < 3) {
        gen_depth_first_maze(canvas);
        return;
    }
    gen_canvas inside = *canvas;
    inside.rows -= 2;
    inside.cols -= 2;
    gen_depth_first_maze(&inside);
    canvas->random = inside.random;
    gen_frame(canvas->cells, inside.rows, inside.cols, GEN_WALL);
    canvas->cells[0] = canvas->cells[1] = GEN_OPEN;
}

const gen_family *const gen_uniform_family =
    FAMILY("uniform", gen_fixed_noise, "half open, and every symbol in use", .setting = 500);

static const gen_family *const own[] = {
    FAMILY("terrain", gen_caves, "open valleys between hills", UNTIMED),
    FAMILY("blocked-start", blocked_start, "mostly open, but not the top-left", .setting = 850),
    FAMILY("enclosed-maze", enclosed_maze, "a maze with one door to the edge", TIMED),
};

static const gen_family *const exhaustive =
    FAMILY("exhaustive", gen_all_open, "every grid in turn", UNTIMED);

void gen_list_families(gen_rules *rules) {
    gen_domain *domain = &rules->domain;
    for (size_t i = 0; i < gen_lava_domain.family_count; i++) {
        if (!gen_lava_domain.families[i]->paints) {
            rules->families[domain->family_count++] = gen_lava_domain.families[i];
        }
    }
    rules->families[domain->family_count++] = gen_uniform_family;
    for (size_t i = 0; i < GB_COUNT(own); i++) {
        rules->families[domain->family_count++] = own[i];
    }
    domain->families = rules->families;
    domain->exhaustive = exhaustive;
}
