/* The loops over a whole garden's text. None branches on a cell, since cells are often random. */
#include "solvers/flowers/spelling.h"

#include <stdint.h>

#ifdef __SSSE3__
#include <tmmintrin.h>

/* For each set of 8 bits, the shuffle that gathers those bytes at the low end. */
#define PLACE(set, i)                                                                              \
    ((uint64_t)((i) * ((set) >> (i)&1)) << 8 * __builtin_popcount((set) & ((1 << (i)) - 1)))
#define GATHER(set)                                                                                \
    (PLACE(set, 1) | PLACE(set, 2) | PLACE(set, 3) | PLACE(set, 4) | PLACE(set, 5) |               \
     PLACE(set, 6) | PLACE(set, 7))
#define GATHER_4(n) GATHER(n), GATHER((n) + 1), GATHER((n) + 2), GATHER((n) + 3)
#define GATHER_16(n) GATHER_4(n), GATHER_4((n) + 4), GATHER_4((n) + 8), GATHER_4((n) + 12)
#define GATHER_64(n) GATHER_16(n), GATHER_16((n) + 16), GATHER_16((n) + 32), GATHER_16((n) + 48)
static const uint64_t gathers[] = {GATHER_64(0), GATHER_64(64), GATHER_64(128), GATHER_64(192)};

static uint64_t gather(__m128i bytes, uint8_t set) {
    __m128i shuffle = _mm_cvtsi64_si128((long long)gathers[set]);
    return (uint64_t)_mm_cvtsi128_si64(_mm_shuffle_epi8(bytes, shuffle));
}

/* These two store 8 bytes, of which those outside the set, at most 4, are junk. */
static char *append_set(char *end, __m128i bytes, uint8_t set) {
    memcpy(end, &(uint64_t){gather(bytes, set)}, 8);
    return end + __builtin_popcount(set);
}

static char *prepend_set(char *start, __m128i bytes, uint8_t set) {
    int count = __builtin_popcount(set);
    memcpy(start - 8, &(uint64_t){gather(bytes, set) << 8 * (8 - count)}, 8);
    return start - count;
}

static char *pack_16_bytes(char *end, const char *spelling) {
    __m128i bytes = _mm_loadu_si128((const __m128i *)spelling);
    int kept = ~_mm_movemask_epi8(_mm_cmpeq_epi8(bytes, _mm_set1_epi8(GB_MIDDLE_DOT_LEAD)));
    end = append_set(end, bytes, (uint8_t)kept);
    return append_set(end, _mm_srli_si128(bytes, 8), (uint8_t)(kept >> 8));
}

static char *spell_8_cells(char *start, const char *cells) {
    __m128i bytes = _mm_loadl_epi64((const __m128i *)cells);
    __m128i pairs = _mm_unpacklo_epi8(_mm_set1_epi8(GB_MIDDLE_DOT_LEAD), bytes);
    __m128i dots = _mm_cmpeq_epi8(bytes, _mm_set1_epi8(GB_MIDDLE_DOT));
    int kept = _mm_movemask_epi8(_mm_unpacklo_epi8(dots, _mm_set1_epi8(-1)));
    start = prepend_set(start, _mm_srli_si128(pairs, 8), (uint8_t)(kept >> 8));
    return prepend_set(start, pairs, (uint8_t)kept);
}
#endif

static void pack(char *cells, gb_span spelling) {
    const char *at = spelling.bytes;
    const char *end = at + spelling.length;
#ifdef __SSSE3__
    for (; end - at >= 16 + 8; at += 16) { /* 8 more bytes are 4 more cells, to cover the junk */
        cells = pack_16_bytes(cells, at);
    }
#endif
    for (; at < end; at++) {
        char byte = *at;
        *cells = byte;
        cells += byte != GB_MIDDLE_DOT_LEAD;
    }
}

static void spell(char *cells_end, char *text_end) {
#ifdef __SSSE3__
    for (; text_end - cells_end >= 8 + 4; cells_end -= 8) { /* the junk must fall on no cell */
        text_end = spell_8_cells(text_end, cells_end - 8);
    }
#endif
    while (text_end > cells_end) {
        char cell = *--cells_end;
        text_end[-2] = GB_MIDDLE_DOT_LEAD;
        text_end[-1] = cell;
        text_end -= 1 + (cell == GB_MIDDLE_DOT);
    }
}

static size_t count_dots(gb_span text) {
    enum { BLOCK = 224 }; /* a whole number of vectors, whose count fits a byte */
    size_t dots = 0;
    for (size_t start = 0; start < text.length; start += BLOCK) {
        size_t length = text.length - start < BLOCK ? text.length - start : BLOCK;
        uint8_t in_block = 0;
        for (size_t i = 0; i < length; i++) {
            in_block = (uint8_t)(in_block + (text.bytes[start + i] == GB_MIDDLE_DOT));
        }
        dots += in_block;
    }
    return dots;
}

static bool are_ascii_cells(gb_span line) {
    uint8_t all = 1;
    for (size_t i = 0; i < line.length; i++) {
        all &= gb_is_ascii_cell(line.bytes[i]);
    }
    return all;
}

/* Each lead byte and each dot must come as a pair. */
static bool are_dotted_cells(gb_span line) {
    char last = line.bytes[line.length - 1];
    uint8_t all =
        line.bytes[0] != GB_MIDDLE_DOT && (gb_is_ascii_cell(last) || last == GB_MIDDLE_DOT);
    for (size_t i = 0; i + 1 < line.length; i++) {
        uint8_t lead = line.bytes[i] == GB_MIDDLE_DOT_LEAD;
        all &= gb_is_ascii_cell(line.bytes[i]) | lead | (line.bytes[i] == GB_MIDDLE_DOT);
        all &= lead == (line.bytes[i + 1] == GB_MIDDLE_DOT);
    }
    return all;
}

static size_t count_cells(gb_span line) {
    if (are_ascii_cells(line)) {
        return line.length;
    }
    return are_dotted_cells(line) ? line.length - count_dots(line) : SIZE_MAX;
}

const gb_spelling_loops GB_AT_LEVEL(gb_spelling) = {count_cells, count_dots, pack, spell};
