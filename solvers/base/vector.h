/* Byte vectors for *.simd.c files, and the few steps that vector extensions have no operator for.
 * A comparison gives a "mask": 0xff in the lanes where it holds and 0 in the others. */
#pragma once

#include <stdint.h>
#include <string.h>

#ifdef __SSE2__
#include <immintrin.h>
#elif defined __aarch64__
#include <arm_neon.h>
#endif

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "lane 0 must be a word's low byte");

#define GB_INLINE static inline __attribute__((always_inline))
#define GB_OUTLINE static __attribute__((noinline)) /* keeps a hot loop's registers to itself */

/* GB_LANES lists the lane numbers of the widest vector, each passed through the macro `f`. */
#define GB_8_LANES(f, n)                                                                           \
    f(n), f((n) + 1), f((n) + 2), f((n) + 3), f((n) + 4), f((n) + 5), f((n) + 6), f((n) + 7)
#ifdef __AVX2__
#define GB_WIDE 32
#define GB_LANES(f) GB_8_LANES(f, 0), GB_8_LANES(f, 8), GB_8_LANES(f, 16), GB_8_LANES(f, 24)
#else
#define GB_WIDE 16
#define GB_LANES(f) GB_8_LANES(f, 0), GB_8_LANES(f, 8)
#endif
#define GB_NARROW 16

typedef uint8_t gb_wide __attribute__((vector_size(GB_WIDE)));
typedef uint8_t gb_narrow __attribute__((vector_size(GB_NARROW)));
typedef uint64_t gb_word_pair __attribute__((vector_size(GB_NARROW)));

/* Lane i of the result is lane f(i) of `a` and `b` laid end to end. */
#ifdef __clang__
#define GB_SHUFFLE(a, b, f) __builtin_shufflevector(a, b, GB_LANES(f))
#else
#define GB_SHUFFLE(a, b, f) __builtin_shuffle(a, b, (gb_wide){GB_LANES(f)})
#endif

GB_INLINE gb_wide gb_load_wide(const uint8_t *bytes) {
    gb_wide vector;
    memcpy(&vector, bytes, sizeof vector);
    return vector;
}

GB_INLINE void gb_store_wide(uint8_t *bytes, gb_wide vector) {
    memcpy(bytes, &vector, sizeof vector);
}

GB_INLINE gb_narrow gb_load_narrow(const uint8_t *bytes) {
    gb_narrow vector;
    memcpy(&vector, bytes, sizeof vector);
    return vector;
}

/* Bit i of the result is lane i of the mask. */
GB_INLINE uint64_t gb_narrow_bits(gb_narrow mask) {
#ifdef __SSE2__
    return (uint32_t)_mm_movemask_epi8((__m128i)mask);
#else
    const uint64_t weights = 0x8040201008040201U;
    gb_word_pair bits = (gb_word_pair)mask & weights;
#ifdef __aarch64__
    uint8x16_t halves = (uint8x16_t)bits;
    return vaddvq_u16((uint16x8_t)vzip1q_u8(halves, vextq_u8(halves, halves, 8)));
#else
    return (bits[0] * 0x0101010101010101U >> 56) | (bits[1] * 0x0101010101010101U >> 56 << 8);
#endif
#endif
}

GB_INLINE uint64_t gb_wide_bits(gb_wide mask) {
#ifdef __AVX2__
    return (uint32_t)_mm256_movemask_epi8((__m256i)mask);
#else
    return gb_narrow_bits(mask);
#endif
}

/* Spreads the low bits of `bits`, in order, over the set bits of `places`. */
GB_INLINE uint64_t gb_deposit(uint64_t bits, uint64_t places) {
#ifdef __BMI2__
    return _pdep_u64(bits, places);
#else
    uint64_t result = 0;
    for (; places; places &= places - 1, bits >>= 1) {
        result |= places & -places & -(bits & 1);
    }
    return result;
#endif
}

/* Lane i of the result is bit i of `bits`. */
GB_INLINE gb_wide gb_wide_mask(uint64_t bits) {
#define GB_WEIGHT(lane) (1 << (lane) % 8)
    const gb_wide weights = {GB_LANES(GB_WEIGHT)};
#ifdef __AVX2__
    /* Each lane takes its byte from its own half of the vector, where the shuffle is cheap. */
#define GB_BYTE_OF_BIT(lane) ((lane) / 8 + (lane) / 16 * 16)
    gb_wide copies = (gb_wide)_mm256_set1_epi32((int)bits);
    gb_wide spread = GB_SHUFFLE(copies, copies, GB_BYTE_OF_BIT);
#else
    /* Each round doubles every byte: the one shuffle that SSE2 has. */
#define GB_DOUBLED(lane) ((lane) / 2)
    gb_wide spread = (gb_wide)(gb_word_pair){bits, 0};
    for (int round = 0; round < 3; round++) {
        spread = GB_SHUFFLE(spread, spread, GB_DOUBLED);
    }
#endif
    return (gb_wide)((spread & weights) == weights);
}

GB_INLINE gb_narrow gb_narrow_mask(uint64_t bits) {
    gb_wide mask = gb_wide_mask(bits);
    return gb_load_narrow((const uint8_t *)&mask);
}
