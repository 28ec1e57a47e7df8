#include "gen/gen.h"

gen_recipe gen_plain_recipe(const gen_family *family, size_t rows, size_t cols, uint64_t seed) {
    gen_recipe recipe = {family, rows, cols, seed, GEN_UNSET, GEN_UNSET, {0}};
    for (size_t i = 0; i < GB_GRID_NUMBERS; i++) {
        recipe.numbers[i] = GEN_UNSET;
    }
    return recipe;
}
