#pragma once

#include <glib.h>

/* Appends any text as a gnuplot string that cannot act as code or markup. A tick's label is also
 * read as a format, and `is_tick` allows for that. */
void gnuplot_append_string(GString *script, const char *text, gboolean is_tick);

/* Returns what the script prints. Fails, saying what to install, if there is no gnuplot. */
GBytes *gnuplot_run(const GString *script);
