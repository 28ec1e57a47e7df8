/* Seeded inputs. A recipe names a case, and the same recipe gives the same bytes everywhere. */
#pragma once

#include "solvers/base/text.h"

#include <gridbench.h>
#include <limits.h>

typedef struct gen_canvas gen_canvas;
typedef struct gen_domain gen_domain;
typedef struct gen_family gen_family;

#define GEN_UNSET INT_MIN /* the family chooses, from the seed where it has a choice */
#define GEN_ORIENTATIONS 8
#define GEN_FULL_DENSITY 1000
#define GEN_ID_SIZE 512

typedef struct gen_recipe {
    const gen_family *family;
    size_t rows, cols;
    uint64_t seed;
    int orientation;              /* 0 to 7 */
    int density;                  /* in thousandths */
    int numbers[GB_GRID_NUMBERS]; /* as gen_domain.numbers */
} gen_recipe;

/* What a problem that starts at the top-left does to a mask, once it is oriented. */
typedef enum gen_start {
    GEN_START_AS_DRAWN,
    GEN_START_OPEN,   /* opens that cell */
    GEN_START_JOINED, /* opens a way from it to the nearest open cell */
    GEN_START_EDGES,  /* opens the first row and column, which meet any cluster that spans */
} gen_start;

struct gen_family {
    const char *name;
    const char *summary;
    bool uses_density, uses_orientation;
    bool timed; /* a distinct workload, and so a row of the benchmark */

    void (*draw)(gen_canvas *canvas);
    int setting;     /* tells apart the families that share a `draw` */
    int widening;    /* stretches every even row and column to this many; 0 for none */
    bool transposed; /* the named shape is the drawn one mirrored in its diagonal */
    bool paints;     /* draws its own domain's cells rather than a mask */
    gen_start start;
};

/* A number of the input's header other than its size. */
typedef struct gen_number {
    const char *name;
    int least, most; /* the statement's limits */
    int largest;     /* the product's limit */
} gen_number;

/* The valid inputs of one problem, and the families that make them. */
struct gen_domain {
    const char *name;
    const gen_family *const *families; /* the default first */
    size_t family_count;
    size_t least_rows, least_cols;
    size_t most_rows, most_cols; /* the statement's limits */
    size_t largest_side;         /* the product's limit */
    size_t border;               /* 1 where the outermost cells are always walls, or else 0 */
    bool square_text;            /* the text format holds squares only */
    unsigned char padding;       /* the cell that fills a rectangle out to a square */
    gen_number numbers[GB_GRID_NUMBERS];
    size_t number_count;

    /* Lists the values that a cell of this grid may take, the plainest first. */
    size_t (*symbols)(const gen_domain *domain, const gb_grid *grid, unsigned char symbols[256]);
    /* Makes one edited grid valid again with as little change as it can, or returns false. */
    bool (*repair)(const gen_domain *domain, gb_grid *grid);

    /* Behind gen_build, gen_exhaustive_family and gen_exhaustive_count. */
    gb_status (*build)(const gen_domain *domain, const gen_recipe *recipe, gb_grid *grid);
    const gen_family *exhaustive; /* not among `families` */
    uint64_t (*count)(const gen_domain *domain, size_t rows, size_t cols);
};

extern const gen_domain gen_lava_domain, gen_flowers_domain, gen_floodit_domain;

/* Null for an unknown name. */
const gen_family *gen_find_family(const gen_domain *domain, const char *name);

/* Whether a size is within the domain's least and the product's limit. */
bool gen_size_fits(const gen_domain *domain, size_t rows, size_t cols);

/* A recipe with every parameter unset. */
gen_recipe gen_plain_recipe(const gen_family *family, size_t rows, size_t cols, uint64_t seed);

/* Sets a parameter from KEY=VALUE. */
bool gen_set_parameter(const gen_domain *domain, gen_recipe *recipe, const char *assignment,
                       gb_message *why);

/* Builds the case in `grid`, reusing its memory. GB_INVALID: no valid input fits the recipe. */
gb_status gen_build(const gen_domain *domain, const gen_recipe *recipe, gb_grid *grid);

/* Pads a grid that the text format cannot hold to one that it can. */
gb_status gen_fit_text(const gen_domain *domain, gb_grid *grid);

/* Seeds 0 to gen_exhaustive_count - 1 of this family, which every domain has, give every grid of a
 * size, up to differences that the problem cannot see. The count saturates at UINT64_MAX. */
const gen_family *gen_exhaustive_family(const gen_domain *domain);
uint64_t gen_exhaustive_count(const gen_domain *domain, size_t rows, size_t cols);

/* A case ID is a recipe as one word that needs no quoting in a shell. It starts with the domain's
 * name and a colon. */
void gen_write_id(const gen_domain *domain, const gen_recipe *recipe, char id[GEN_ID_SIZE]);
bool gen_read_id(const gen_domain *domain, const char *id, gen_recipe *recipe, gb_message *why);
