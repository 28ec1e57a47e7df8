#include "bench/core/verdict.h"

const char *verdict_name(verdict value) {
    static const char *const names[] = {
        [VERDICT_ACCEPTED] = "accepted",
        [VERDICT_WRONG_ANSWER] = "wrong answer",
        [VERDICT_WRONG_WHITESPACE] = "wrong whitespace",
        [VERDICT_STRAY_WRITE] = "write outside the output",
        [VERDICT_CRASH] = "crash",
        [VERDICT_TIME_LIMIT] = "time limit",
        [VERDICT_MEMORY_LIMIT] = "memory limit",
        [VERDICT_OUTPUT_LIMIT] = "output limit",
        [VERDICT_SKIPPED] = "skipped",
        [VERDICT_HARNESS_ERROR] = "harness error",
    };
    return names[value];
}
