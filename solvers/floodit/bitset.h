/* The variant `bitset`. Its parts are in bitset/, and docs/floodit.md is the guide to them. */
#pragma once

#include <gridbench.h>

/* Each of these only saves time: tests switch them off to see that the minimum stays the same. */
typedef enum gb_floodit_rule {
    GB_RULE_RELAXED_BOUND = 1 << 0,
    GB_RULE_IDLE_MOVES = 1 << 1,
    GB_RULE_DOMINANCE = 1 << 2,
    GB_RULE_EARLIER_BATCHES = 1 << 3,
    GB_RULE_UPPER_BOUND = 1 << 4,
    GB_RULE_PROBES = 1 << 5,
    GB_ALL_RULES = (1 << 6) - 1,
} gb_floodit_rule;

gb_kernel gb_floodit_bitset;

gb_status gb_floodit_with_rules(const gb_grid *board, const gb_options *options, unsigned rules,
                                gb_answer *answer);
