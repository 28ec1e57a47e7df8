#include "bench/results/junit.h"

#include "bench/core/files.h"

#include <string.h>

struct junit_suite {
    char *name;
    GString *cases;
    size_t counts[JUNIT_ERROR + 1];
    double seconds;
};

/* XML 1.0 cannot hold the other characters, even as references. */
static bool xml_allows(gunichar c) {
    return c == '\t' || c == '\n' || c == '\r' || (c >= ' ' && c != 0xFFFE && c != 0xFFFF);
}

/* White space is written as references, which a parser keeps even in an attribute. */
static void append_text(GString *xml, const char *bytes) {
    g_autofree char *text = g_utf8_make_valid(bytes, -1);
    for (const char *at = text; *at; at = g_utf8_find_next_char(at, NULL)) {
        gunichar c = g_utf8_get_char(at);
        if (!xml_allows(c)) {
            g_string_append_printf(xml, "\\x%02X", c);
        } else if (c < 0x80 && strchr("<>&\"\t\n\r", (int)c)) {
            g_string_append_printf(xml, "&#%u;", c);
        } else {
            g_string_append_unichar(xml, c);
        }
    }
}

static void append_attribute(GString *xml, const char *key, const char *value) {
    if (value) {
        g_string_append_printf(xml, " %s=\"", key);
        append_text(xml, value);
        g_string_append_c(xml, '"');
    }
}

junit_suite *junit_new(const char *name) {
    junit_suite *suite = g_new0(junit_suite, 1);
    suite->name = g_strdup(name);
    suite->cases = g_string_new(NULL);
    return suite;
}

static void append_remarks(GString *xml, const junit_case *test) {
    static const char *const elements[] = {
        [JUNIT_PASSED] = "system-out",
        [JUNIT_FAILED] = "failure",
        [JUNIT_SKIPPED] = "skipped",
        [JUNIT_ERROR] = "error",
    };
    bool passed = test->status == JUNIT_PASSED;
    const char *body = test->details ? test->details : test->message;
    if (passed && !body) {
        return;
    }
    g_string_append_printf(xml, "<%s", elements[test->status]);
    append_attribute(xml, "message", passed ? NULL : test->message);
    g_string_append_c(xml, '>');
    append_text(xml, body ? body : "");
    g_string_append_printf(xml, "</%s>", elements[test->status]);
}

void junit_add(junit_suite *suite, junit_case test) {
    suite->counts[test.status]++;
    suite->seconds += test.seconds;
    g_string_append(suite->cases, "    <testcase");
    append_attribute(suite->cases, "classname", test.group);
    append_attribute(suite->cases, "name", test.name);
    g_string_append_printf(suite->cases, " time=\"%.3f\">", test.seconds);
    append_remarks(suite->cases, &test);
    g_string_append(suite->cases, "</testcase>\n");
}

void junit_finish(junit_suite *suite, const char *path) {
    const size_t *counts = suite->counts;
    size_t total =
        counts[JUNIT_PASSED] + counts[JUNIT_FAILED] + counts[JUNIT_SKIPPED] + counts[JUNIT_ERROR];
    g_autoptr(GString) xml = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    g_string_append(xml, "<testsuites>\n  <testsuite");
    append_attribute(xml, "name", suite->name);
    g_string_append_printf(
        xml, " tests=\"%zu\" failures=\"%zu\" errors=\"%zu\" skipped=\"%zu\" time=\"%.3f\">\n",
        total, counts[JUNIT_FAILED], counts[JUNIT_ERROR], counts[JUNIT_SKIPPED], suite->seconds);
    g_string_append_printf(xml, "%s  </testsuite>\n</testsuites>\n", suite->cases->str);
    write_file(path, span_of_string(xml));
    g_string_free(suite->cases, true);
    g_free(suite->name);
    g_free(suite);
}
