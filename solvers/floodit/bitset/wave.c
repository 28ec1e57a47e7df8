#include "solvers/floodit/bitset/wave.h"

#include <string.h>

#define PARENTS_A_TASK 512
#define TASKS_A_WAVE 64
#define TASKS_WORTH_THREADS 4

/* Each task writes to a stretch of its own, and the gaps are closed afterwards. */
typedef struct expansion_wave {
    expansion work;
    size_t begin, end;
    size_t made[TASKS_A_WAVE];
} expansion_wave;

static size_t stretch_start(const expansion_wave *wave, size_t task) {
    return wave->work.children->count + task * PARENTS_A_TASK * wave->work.job->graph.colours;
}

static void expand_task(void *context, size_t task, void *workspace) {
    expansion_wave *wave = context;
    size_t begin = wave->begin + task * PARENTS_A_TASK;
    expander *expand = GB_PICK_LEVEL(gb_expand, wave->work.job->options->cpu);
    wave->made[task] = expand(&wave->work, begin, min_size(begin + PARENTS_A_TASK, wave->end),
                              stretch_start(wave, task), workspace);
}

static void run_wave(expansion_wave *wave) {
    state_list *children = wave->work.children;
    board_job *job = wave->work.job;
    size_t parents = wave->end - wave->begin, count = children->count;
    size_t tasks = (parents + PARENTS_A_TASK - 1) / PARENTS_A_TASK;
    if (!gb_states_reserve(job, children, count + parents * job->graph.colours)) {
        return;
    }
    gb_job_run(job, expand_task, wave, tasks, TASKS_WORTH_THREADS);
    for (size_t task = 0; task < tasks; task++) {
        size_t from = stretch_start(wave, task), made = wave->made[task];
        memmove(state_at(children, count), state_at(children, from),
                made * children->words * sizeof(uint64_t));
        memmove(note_at(children, count), note_at(children, from), made * sizeof(state_note));
        count += made;
    }
    children->count = count;
}

size_t gb_expand_in_waves(expansion work, size_t begin, size_t quota) {
    work.children->count = 0;
    do {
        size_t room = (quota - work.children->count) / work.job->graph.colours;
        size_t parents = min_size(max_size(room, 1), (size_t)PARENTS_A_TASK * TASKS_A_WAVE);
        expansion_wave wave = {work, begin, min_size(begin + parents, work.parents->count), {0}};
        run_wave(&wave);
        begin = wave.end;
    } while (begin < work.parents->count && work.children->count < quota - quota / 4 &&
             work.job->status == GB_OK);
    return begin;
}
