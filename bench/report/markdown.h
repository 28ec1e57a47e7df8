#pragma once

#include <glib.h>

/* Appends any bytes as one line of plain text, fit for a paragraph or a table's cell. */
void markdown_append_text(GString *markdown, const char *text);
