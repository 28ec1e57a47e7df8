#include "bench/report/markdown.h"

#include "bench/report/printable.h"

#include <string.h>

/* Punctuation that is plain elsewhere can start a list, or make an address into a link. */
static bool is_markup(const char *text, const char *at) {
    bool leads = (size_t)(at - text) <= strspn(text, "0123456789 ");
    bool links = g_str_has_prefix(at, "://") || (*at == '.' && at > text && at[-1] == 'w');
    return strchr("\\`*_[]|~#@$", *at) || links ||
           (leads && strchr(at == text ? "+-" : ".)", *at) && !g_ascii_isdigit(at[1]));
}

void markdown_append_text(GString *markdown, const char *text) {
    g_autofree char *printable = printable_copy(text);
    for (const char *at = printable; *at; at++) {
        if (strchr("<>&", *at)) {
            g_string_append(markdown, *at == '<' ? "&lt;" : *at == '>' ? "&gt;" : "&amp;");
        } else {
            g_string_append(markdown, is_markup(printable, at) ? "\\" : "");
            g_string_append_c(markdown, *at);
        }
    }
}
