#include <gridbench.h>

const char *gb_status_text(gb_status status) {
    switch (status) {
    case GB_OK:
        return "ok";
    case GB_INVALID:
        return "invalid input";
    case GB_TOO_LARGE:
        return "the grid is too large";
    case GB_OUT_OF_MEMORY:
        return "out of memory";
    case GB_TIME_LIMIT:
        return "gave up at the time limit";
    case GB_WORK_LIMIT:
        return "gave up at the work limit";
    case GB_CANCELLED:
        return "cancelled";
    }
    return "unknown status";
}

const char *gb_version(void) {
    return GB_VERSION;
}
