/* A finished contest, written out. */
#pragma once

#include "bench/judge/contest.h"

typedef void scoreboard_writer(const contest *contest, GString *text);

scoreboard_writer write_score_table; /* for a person */
scoreboard_writer write_score_csv;   /* a row a program */
scoreboard_writer write_score_json;  /* with every test's result */

void save_score_junit(const contest *contest, const char *path);
