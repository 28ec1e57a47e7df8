/* Slows lava's default variant in a build that is linked with --wrap=gb_lava_bitset. */
#include "slowdown.h"

#include <gridbench.h>

gb_kernel real_bitset __asm__("__real_gb_lava_bitset");
gb_kernel slow_bitset __asm__("__wrap_gb_lava_bitset");

gb_status slow_bitset(const gb_grid *input, const gb_options *options, gb_answer *answer) {
    double start = cpu_seconds();
    gb_status status = real_bitset(input, options, answer);
    slow_down(start, answer->bytes, answer->length);
    return status;
}
