/* libgridbench: solvers for lava (flood fill), flowers (neighbour counts) and floodit (minimal
 * Flood-It). Every call is thread-safe, holds no global state, and never prints or exits. */
#ifndef GRIDBENCH_H
#define GRIDBENCH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define GB_API __attribute__((visibility("default")))

#define GB_MAX_SIDE 32768 /* lava and flowers */
#define GB_FLOODIT_MAX_SIDE 4096
#define GB_FLOODIT_MAX_COLOURS 256

typedef enum gb_status {
    GB_OK = 0,
    GB_INVALID,       /* an argument or an input breaks the problem's rules */
    GB_TOO_LARGE,     /* a side is past the limits above */
    GB_OUT_OF_MEMORY, /* an allocation failed; nothing has leaked */
    GB_TIME_LIMIT,    /* the search stopped at gb_options.time_limit */
    GB_WORK_LIMIT,    /* the search stopped at gb_options.work_limit */
    GB_CANCELLED,     /* gb_options.progress asked the search to stop */
} gb_status;

GB_API const char *gb_status_text(gb_status status);
GB_API const char *gb_version(void);

/* ---- The plain calls: contiguous cells, no newlines, no padding, the calling thread only. ---- */

/* `map` holds heights '0' to '9' and `force` is 0 to 9. `out` gets the map with '*' on every cell
 * that the lava takes. `out` may be `map` itself, but must not otherwise overlap it. */
GB_API gb_status gb_lava(const char *map, size_t rows, size_t cols, int force, char *out);

/* '*' is a flower and any other byte is empty. `out` gets the garden with '1' to '8' on every empty
 * cell that touches flowers. `out` may be `garden` itself, but must not otherwise overlap it. */
GB_API gb_status gb_flowers(const char *garden, size_t rows, size_t cols, char *out);

/* ---- Options: a null pointer, or a zero in any field, selects the default. ---- */

/* Working memory that calls can share, one call at a time, to save allocating it anew. */
typedef struct gb_scratch gb_scratch;
GB_API gb_scratch *gb_scratch_new(void);
GB_API void gb_scratch_free(gb_scratch *scratch);

typedef enum gb_cpu_level {
    GB_CPU_BEST = 0,
    GB_CPU_BASELINE, /* SSE2 on x86-64, NEON on aarch64 */
    GB_CPU_AVX2,     /* with BMI1, BMI2 and POPCNT */
} gb_cpu_level;

/* Told what a search knows of the minimum, every few milliseconds and from one thread at a time.
 * Returning false cancels the search. */
typedef bool gb_progress(void *context, size_t lower_bound, size_t best_length);

typedef struct gb_options {
    gb_scratch *scratch;
    int threads;      /* default 1; small jobs use one whatever this says */
    gb_cpu_level cpu; /* a level that this CPU lacks falls back to the best that it has */

    /* Limits of a search. lava and flowers take linear time and ignore them. */
    double time_limit; /* seconds of wall time; default none */
    uint64_t
        work_limit; /* in units of gb_answer.work, so it stops alike everywhere; default none */
    size_t memory_limit; /* bytes; default 1 GiB. At the limit the search forgets and stays exact */
    size_t memory_share; /* if not 0: give up with GB_OUT_OF_MEMORY rather than take more bytes */
    bool best_effort;    /* spend the time on a short answer rather than on the proof */
    gb_progress *progress;
    void *progress_context;
} gb_options;

/* As gb_lava and gb_flowers, with rows `stride` bytes apart. Bytes between rows are left alone. */
GB_API gb_status gb_lava_strided(const char *map, size_t map_stride, size_t rows, size_t cols,
                                 int force, char *out, size_t out_stride,
                                 const gb_options *options);
GB_API gb_status gb_flowers_strided(const char *garden, size_t garden_stride, size_t rows,
                                    size_t cols, char *out, size_t out_stride,
                                    const gb_options *options);

/* ---- Flood-It ---- */

typedef struct gb_floodit_result {
    size_t length;      /* of the best sequence found */
    size_t lower_bound; /* no sequence is shorter than this */
    bool proven;        /* length is the minimum */
    uint64_t work;      /* steps of search, roughly 400 million a second */
} gb_floodit_result;

/* `board` holds one colour a byte, and `moves` has room for rows * cols colours. GB_OK means that
 * the sequence is proven minimal. After GB_TIME_LIMIT, GB_WORK_LIMIT or GB_CANCELLED, `moves` still
 * holds a valid sequence, the best found, and `result` both bounds. */
GB_API gb_status gb_floodit(const uint8_t *board, size_t rows, size_t cols,
                            const gb_options *options, uint8_t *moves, gb_floodit_result *result);

/* ---- Kernels and plugins: the form in which the harness checks and times any solver. ---- */

#define GB_GRID_NUMBERS 8

typedef struct gb_grid {
    size_t rows, cols;
    unsigned char *cells;         /* row by row, as the plain calls take them */
    int numbers[GB_GRID_NUMBERS]; /* the rest of the header: lava's F, floodit's B */
    struct gb_grid *next;         /* the next grid, where a problem has several in one input */
    int *values; /* as a rule null: the cells' exact numbers, where a byte cannot tell them apart */
} gb_grid;

typedef struct gb_answer {
    unsigned char *bytes; /* room for rows * cols bytes: the output cells, or the moves */
    size_t length;        /* preset to rows * cols; a floodit kernel sets the number of moves */
    size_t lower_bound;   /* set by a search that stops at a limit */
    uint64_t work;        /* preset to 0; a count of steps that is the same on every machine */
} gb_answer;

/* `options` is never null. The harness calls a kernel from several threads at once. */
typedef gb_status gb_kernel(const gb_grid *input, const gb_options *options, gb_answer *answer);

typedef struct gb_plugin {
    const char *problem;
    const char *name;
    gb_kernel *solve;
} gb_plugin;

/* Defined by a plugin: describes its kernel number `index`, or returns false after the last. */
GB_API bool gb_plugin_v1(size_t index, gb_plugin *plugin);

/* Defines gb_plugin_v1 for a plugin with one kernel. */
#define GB_PLUGIN(problem_name, kernel_name, kernel)                                               \
    bool gb_plugin_v1(size_t index, gb_plugin *plugin) {                                           \
        plugin->problem = (problem_name);                                                          \
        plugin->name = (kernel_name);                                                              \
        plugin->solve = (kernel);                                                                  \
        return index == 0;                                                                         \
    }

#ifdef __cplusplus
}
#endif

#endif
