/* Gives the open cells and the walls of a mask their symbols. */
#include "gen/custom/parts.h"

/* The symbols for one kind of cell. */
typedef struct palette {
    const unsigned char *cells;
    size_t count;
    size_t usual; /* the one that fills the grid where the others are rare */
} palette;

enum { KINDS = 2 };

typedef enum mixture { ALL_ALIKE, ONE_OR_TWO, OTHERS_RARE } mixture;

/* With no walls, the later half of the symbols stand in for them, and the last is the usual one: a
 * corridor then costs the least, between cells that cost the most. */
static void choose_palettes(const gen_rules *rules, palette palettes[KINDS]) {
    const gen_symbols *open = &rules->open;
    size_t half = open->count / 2;
    if (rules->walls.count > 0) {
        palettes[GEN_OPEN] = (palette){open->cells, open->count, 0};
        palettes[GEN_WALL] = (palette){rules->walls.cells, rules->walls.count, 0};
    } else {
        palettes[GEN_OPEN] = (palette){open->cells, gen_max(half, 1), 0};
        palettes[GEN_WALL] =
            (palette){open->cells + half, open->count - half, open->count - half - 1};
    }
}

static void paint_evenly(gen_canvas *canvas, const palette palettes[KINDS]) {
    if (palettes[GEN_OPEN].count == 1 && palettes[GEN_WALL].count == 1) {
        gen_paint(canvas, palettes[GEN_OPEN].cells[0], palettes[GEN_WALL].cells[0]);
        return;
    }
    gen_random random = canvas->random;
    unsigned char *cells = canvas->cells;
    for (size_t i = 0, area = gen_area(canvas); i < area; i++) {
        const palette *kind = &palettes[cells[i]];
        cells[i] = kind->cells[gen_below(&random, kind->count)];
    }
    canvas->random = random;
}

/* Equal symbols then form regions. */
static void paint_one_or_two(gen_canvas *canvas, palette palettes[KINDS]) {
    for (palette *kind = palettes; kind < palettes + KINDS; kind++) {
        size_t count = gen_between(&canvas->random, 1, gen_min(kind->count, 2));
        kind->cells += gen_between(&canvas->random, 0, kind->count - count);
        kind->count = count;
    }
    paint_evenly(canvas, palettes);
}

/* As with monsters or keys. Each order of magnitude of their number is about as likely. */
static void paint_others_rarely(gen_canvas *canvas, const palette palettes[KINDS]) {
    unsigned char usual_wall = palettes[GEN_WALL].cells[palettes[GEN_WALL].usual];
    gen_paint(canvas, palettes[GEN_OPEN].cells[palettes[GEN_OPEN].usual], usual_wall);
    size_t area = gen_area(canvas);
    size_t bits = (size_t)(64 - __builtin_clzll(area));
    size_t most = gen_max(2, area >> gen_between(&canvas->random, 1, bits));
    for (size_t left = gen_between(&canvas->random, 0, most); left > 0; left--) {
        unsigned char *cell = &canvas->cells[gen_below(&canvas->random, area)];
        const palette *kind = &palettes[*cell == usual_wall ? GEN_WALL : GEN_OPEN];
        *cell = kind->cells[gen_below(&canvas->random, kind->count)];
    }
}

void gen_paint_symbols(const gen_rules *rules, gen_canvas *canvas) {
    static const mixture among_walls[] = {ALL_ALIKE, ONE_OR_TWO, OTHERS_RARE, OTHERS_RARE};
    static const mixture without_walls[] = {ALL_ALIKE, ONE_OR_TWO, OTHERS_RARE, ALL_ALIKE};
    palette palettes[KINDS];
    choose_palettes(rules, palettes);
    const mixture *choices = rules->walls.count > 0 ? among_walls : without_walls;
    mixture chosen = choices[gen_below(&canvas->random, GB_COUNT(among_walls))];
    if (chosen == ALL_ALIKE || canvas->recipe->family == gen_uniform_family ||
        palettes[GEN_OPEN].count + palettes[GEN_WALL].count == KINDS) {
        paint_evenly(canvas, palettes);
    } else if (chosen == ONE_OR_TWO) {
        paint_one_or_two(canvas, palettes);
    } else {
        paint_others_rarely(canvas, palettes);
    }
}
