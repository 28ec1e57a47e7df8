/* From cells to bits and back: bit i stands for cell i. Only the `count` cells named, 1 to 64, are
 * touched: a count that is no multiple of the vector is covered by pieces that overlap. */
#pragma once

#include "solvers/base/vector.h"
#include "solvers/lava/variants.h"

enum { WORD = 64 };

GB_INLINE uint64_t low_bits(size_t count) {
    return UINT64_MAX >> (WORD - count);
}

/* The first and the last `size` of `count` cells, a half of the vector each. */
GB_INLINE gb_narrow load_ends(const uint8_t *cells, size_t count, size_t size) {
    uint64_t first = 0, last = 0;
    memcpy(&first, cells, size);
    memcpy(&last, cells + count - size, size);
    return (gb_narrow)(gb_word_pair){first, last};
}

GB_INLINE uint64_t pack_narrow(gb_narrow cells, uint8_t highest) {
    return gb_narrow_bits((gb_narrow)(cells <= highest));
}

GB_INLINE uint64_t pack_wide(const uint8_t *cells, uint8_t highest) {
    return gb_wide_bits((gb_wide)(gb_load_wide(cells) <= highest));
}

GB_INLINE uint64_t pack_ends(const uint8_t *cells, size_t count, size_t size, uint8_t highest) {
    uint64_t bits = pack_narrow(load_ends(cells, count, size), highest);
    return (bits & low_bits(size)) | (bits >> 8 & low_bits(size)) << (count - size);
}

/* The cells that are no higher than `highest`. */
GB_INLINE uint64_t pack(const uint8_t *cells, size_t count, uint8_t highest) {
    if (count >= GB_WIDE) {
        size_t last = count - GB_WIDE;
        uint64_t bits = pack_wide(cells + last, highest) << last;
        for (size_t at = 0; at < last && at < WORD - GB_WIDE; at += GB_WIDE) {
            bits |= pack_wide(cells + at, highest) << at;
        }
        return bits;
    }
    if (count >= GB_NARROW) {
        size_t last = count - GB_NARROW;
        return pack_narrow(gb_load_narrow(cells), highest) |
               pack_narrow(gb_load_narrow(cells + last), highest) << last;
    }
    if (count >= 4) {
        return count >= 8 ? pack_ends(cells, count, 8, highest)
                          : pack_ends(cells, count, 4, highest);
    }
    return count >= 2 ? pack_ends(cells, count, 2, highest) : cells[0] <= highest;
}

#define MARKED(cells, mask) (((cells) & ~(mask)) | (GB_LAVA_MARK & (mask)))

GB_INLINE void paint_ends(const uint8_t *in, uint8_t *out, size_t count, size_t size,
                          uint64_t lava) {
    gb_narrow mask = gb_narrow_mask((lava & 0xff) | lava >> (count - size) << 8);
    gb_word_pair ends = (gb_word_pair)MARKED(load_ends(in, count, size), mask);
    uint64_t first = ends[0], last = ends[1];
    memcpy(out, &first, size);
    memcpy(out + count - size, &last, size);
}

GB_INLINE gb_narrow painted_narrow(const uint8_t *in, uint64_t lava) {
    gb_narrow mask = gb_narrow_mask(lava);
    return MARKED(gb_load_narrow(in), mask);
}

GB_INLINE gb_wide painted_wide(const uint8_t *in, uint64_t lava) {
    gb_wide mask = gb_wide_mask(lava);
    return MARKED(gb_load_wide(in), mask);
}

/* Copies the cells, with the mark on those in `lava`. Its bits past `count` do not matter. The last
 * piece is read first: in place, a load that overlaps a recent store would wait for it. */
GB_INLINE void paint(const uint8_t *in, uint8_t *out, size_t count, uint64_t lava) {
    if (count >= GB_WIDE) {
        size_t last = count - GB_WIDE;
        gb_wide end = painted_wide(in + last, lava >> last);
        for (size_t at = 0; at < last && at < WORD - GB_WIDE; at += GB_WIDE) {
            gb_store_wide(out + at, painted_wide(in + at, lava >> at));
        }
        gb_store_wide(out + last, end);
    } else if (count >= GB_NARROW) {
        size_t last = count - GB_NARROW;
        gb_narrow start = painted_narrow(in, lava), end = painted_narrow(in + last, lava >> last);
        memcpy(out, &start, sizeof start);
        memcpy(out + last, &end, sizeof end);
    } else if (count >= 8) {
        paint_ends(in, out, count, 8, lava);
    } else if (count >= 4) {
        paint_ends(in, out, count, 4, lava);
    } else if (count >= 2) {
        paint_ends(in, out, count, 2, lava);
    } else {
        out[0] = lava & 1 ? GB_LAVA_MARK : in[0];
    }
}
