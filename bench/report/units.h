/* Numbers as people read them. Use `time_text(ns).text` within one expression. */
#pragma once

#include <stdint.h>

typedef struct short_text {
    char text[32];
} short_text;

short_text figure_text(double value);           /* three figures: 1.50, 15.0, 1,500 */
short_text time_text(double nanoseconds);       /* 1.50 ms */
short_text round_time_text(double nanoseconds); /* 1.5 ms */
short_text amount_text(double amount);          /* 1.5M */
short_text bytes_text(double bytes);            /* 1.5 MiB */
short_text count_text(uint64_t count);          /* 1,500,000 */
