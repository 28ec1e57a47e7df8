/* Run-time choice of vector code. A file named *.simd.c is written once and compiled once for each
 * CPU level; GB_AT_LEVEL gives each build's functions their own names. */
#pragma once

#include <gridbench.h>

#ifdef GB_BUILD_AVX2
#define GB_AT_LEVEL(name) name##_avx2
#else
#define GB_AT_LEVEL(name) name##_baseline
#endif

#ifdef __x86_64__
#define GB_DECLARE_LEVELS(type, name) extern type name##_baseline, name##_avx2
#define GB_PICK_LEVEL(name, wanted)                                                                \
    (gb_cpu_resolve(wanted) == GB_CPU_AVX2 ? &name##_avx2 : &name##_baseline)
#else
#define GB_DECLARE_LEVELS(type, name) extern type name##_baseline
#define GB_PICK_LEVEL(name, wanted) ((void)(wanted), &name##_baseline)
#endif

/* The level that will run when `wanted` is asked for. */
static inline gb_cpu_level gb_cpu_resolve(gb_cpu_level wanted) {
#ifdef __x86_64__
    if (wanted != GB_CPU_BASELINE && __builtin_cpu_supports("avx2") &&
        __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
        __builtin_cpu_supports("popcnt")) {
        return GB_CPU_AVX2;
    }
#endif
    (void)wanted;
    return GB_CPU_BASELINE;
}

static inline const char *gb_cpu_name(gb_cpu_level level) {
    return gb_cpu_resolve(level) == GB_CPU_AVX2 ? "avx2" : "baseline";
}
