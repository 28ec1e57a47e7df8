#pragma once

/* The name in `known` (ended by a null pointer) that `typed` is a likely slip for, or null. */
const char *nearest_name(const char *typed, const char *const *known);
