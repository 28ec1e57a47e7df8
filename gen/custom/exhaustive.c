/* Numbers every grid of a size. A seed's digits are the place of each marker among the cells that
 * are still free, and then the symbol of each other cell. */
#include "gen/custom/parts.h"

static uint64_t saturating_product(uint64_t a, uint64_t b) {
    return b > 0 && a > UINT64_MAX / b ? UINT64_MAX : a * b;
}

uint64_t gen_count_custom(const gen_domain *domain, size_t rows, size_t cols) {
    const gen_rules *rules = gen_rules_of(domain);
    size_t area = gen_inner_side(rules, rows) * gen_inner_side(rules, cols);
    uint64_t count = area >= rules->markers.count;
    for (size_t i = 0; i < area && count < UINT64_MAX; i++) {
        count = saturating_product(
            count, i < rules->markers.count ? area - i : rules->open.count + rules->walls.count);
    }
    return count;
}

static size_t take_digit(uint64_t *rank, size_t base) {
    size_t digit = *rank % base;
    *rank /= base;
    return digit;
}

void gen_paint_numbered(const gen_rules *rules, gen_canvas *canvas) {
    const gen_symbols *open = &rules->open;
    uint64_t rank = canvas->recipe->seed;
    unsigned char *cells = canvas->cells;
    size_t area = gen_area(canvas);
    unsigned char unpainted = open->cells[0];
    gen_fill(canvas, unpainted);
    for (size_t i = 0; i < rules->markers.count; i++) {
        size_t place = 0;
        for (size_t skips = take_digit(&rank, area - i);
             cells[place] != unpainted || skips-- > 0;) {
            place++;
        }
        cells[place] = rules->markers.cells[i];
    }
    for (size_t i = 0; i < area && rank > 0; i++) {
        if (cells[i] == unpainted) {
            size_t symbol = take_digit(&rank, open->count + rules->walls.count);
            cells[i] = symbol < open->count ? open->cells[symbol]
                                            : rules->walls.cells[symbol - open->count];
        }
    }
}
