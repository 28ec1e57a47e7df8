/* Corrects mistyped names. `known` is ended by a null pointer. */
#pragma once

#include <stddef.h>

/* The name that `typed` is a likely slip for, or null. */
const char *nearest_name(const char *typed, const char *const *known);

/* How far `typed` is from that name; where there is none, further than from any. */
size_t edits_to_nearest(const char *typed, const char *const *known);
