#include "bench/report/units.h"

#include <inttypes.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>

enum { UNIT_COUNT = 4 };

static const char *const time_units[UNIT_COUNT] = {" ns", " µs", " ms", " s"};
static const char *const amount_units[UNIT_COUNT] = {"", "k", "M", "G"};

short_text count_text(uint64_t count) {
    char digits[24];
    int length = snprintf(digits, sizeof digits, "%" PRIu64, count);
    short_text result = {0};
    for (int from = 0, to = 0; from < length; from++) {
        if (from > 0 && (length - from) % 3 == 0) {
            result.text[to++] = ',';
        }
        result.text[to++] = digits[from];
    }
    return result;
}

short_text figure_text(double value) {
    if (value >= 99.95 && value < 1e18) {
        return count_text((uint64_t)llround(value));
    }
    short_text result;
    snprintf(result.text, sizeof result.text, "%#.3g", value);
    return result;
}

static short_text with_unit(double value, const char *const *units, short_text figures(double)) {
    int unit = 0;
    for (; value >= 999.5 && unit + 1 < UNIT_COUNT; unit++) {
        value /= 1000;
    }
    short_text result;
    snprintf(result.text, sizeof result.text, "%.24s%s", figures(value).text, units[unit]);
    return result;
}

static short_text without_zeros(double value) {
    short_text result;
    snprintf(result.text, sizeof result.text, value < 999.5 ? "%.3g" : "%.0f", value);
    return result;
}

short_text time_text(double nanoseconds) {
    return with_unit(nanoseconds, time_units, figure_text);
}

short_text round_time_text(double nanoseconds) {
    return with_unit(nanoseconds, time_units, without_zeros);
}

short_text amount_text(double amount) {
    return with_unit(amount, amount_units, without_zeros);
}

short_text bytes_text(double bytes) {
    short_text result;
    bool large = bytes >= 999.5 * 1024;
    snprintf(result.text, sizeof result.text, "%.24s %s",
             without_zeros(bytes / (large ? 1024 * 1024 : 1024)).text, large ? "MiB" : "KiB");
    return result;
}
