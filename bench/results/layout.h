#pragma once

#include "solvers/base/text.h"

#include <jansson.h>

/* Whether a result file is as docs/result-files.md says, so that readers need not check again:
 * the keys that identify an entry are there, every listed key that is there has its type and a
 * possible value, and no benchmark appears twice. */
bool check_layout(const json_t *document, gb_message *why);
