#include "solvers/floodit/meter.h"

#include "solvers/base/clock.h"
#include "solvers/base/limits.h"

enum { WORK_BETWEEN_LOOKS = 1 << 18 };

gb_meter gb_meter_start(const gb_options *options, gb_answer *answer) {
    *answer = (gb_answer){.bytes = answer->bytes};
    return (gb_meter){options, answer, options->time_limit > 0 ? gb_now() : 0, WORK_BETWEEN_LOOKS};
}

gb_status gb_meter_charge(gb_meter *meter, size_t cells) {
    const gb_options *options = meter->options;
    uint64_t work = meter->answer->work += cells;
    if (options->work_limit > 0 && work >= options->work_limit) {
        return GB_WORK_LIMIT;
    }
    if (work < meter->next_look) {
        return GB_OK;
    }
    meter->next_look = work + WORK_BETWEEN_LOOKS;
    if (options->time_limit > 0 && gb_now() - meter->start >= options->time_limit) {
        return GB_TIME_LIMIT;
    }
    bool go_on = !options->progress ||
                 options->progress(options->progress_context, meter->answer->lower_bound, 0);
    return go_on ? GB_OK : GB_CANCELLED;
}

bool gb_meter_allows(const gb_meter *meter, size_t bytes) {
    const gb_options *options = meter->options;
    size_t limit = options->memory_share > 0 ? options->memory_share : options->memory_limit;
    return bytes <= (limit > 0 ? limit : GB_DEFAULT_MEMORY_LIMIT);
}
