#include "bench/core/files.h"
#include "bench/results/junit.h"
#include "tests/support/unit.h"

#include <string.h>
#include <unistd.h>

static char *finished_text(junit_suite *suite) {
    g_autofree char *path = NULL;
    close(g_file_open_tmp(NULL, &path, NULL));
    junit_finish(suite, path);
    char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    unlink(path);
    return text;
}

TEST(counts_each_status) {
    junit_suite *suite = junit_new("suite");
    const junit_status statuses[] = {JUNIT_PASSED,  JUNIT_FAILED,  JUNIT_FAILED, JUNIT_SKIPPED,
                                     JUNIT_SKIPPED, JUNIT_SKIPPED, JUNIT_ERROR};
    for (size_t i = 0; i < GB_COUNT(statuses); i++) {
        junit_add(suite, (junit_case){"group", "name", statuses[i], .seconds = 0.5});
    }
    g_autofree char *xml = finished_text(suite);
    assert_non_null(
        strstr(xml, "tests=\"7\" failures=\"2\" errors=\"1\" skipped=\"3\" time=\"3.500\""));
}

TEST(any_bytes_stay_text) {
    junit_suite *suite = junit_new("suite");
    junit_add(suite,
              (junit_case){"group", "\"<&\n", JUNIT_FAILED, "\x1b\xff\xef\xbf\xbf é", "]]>"});
    g_autofree char *xml = finished_text(suite);
    assert_non_null(strstr(xml, "name=\"&#34;&#60;&#38;&#10;\""));
    assert_non_null(strstr(xml, "<failure message=\"\\x1B\uFFFD\\xFFFF é\">]]&#62;</failure>"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_each_status),
        cmocka_unit_test(any_bytes_stay_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
