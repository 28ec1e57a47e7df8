#pragma once

#include "bench/core/task.h"
#include "bench/report/sheet.h"

#include <jansson.h>

/* Draws the `failure` of a result file: as grids, or as texts if `task` is null. */
sheet *recorded_failure_sheet(const task *task, const json_t *failure);
