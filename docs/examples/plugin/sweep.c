/* A lava kernel as a plugin: sweeps the map until nothing changes. Right, but slow on snakes.
 * cc -O2 -shared -fPIC $(pkg-config --cflags gridbench) sweep.c -o sweep.so */
#include <gridbench.h>
#include <string.h>

static gb_status sweep(const gb_grid *map, const gb_options *options, gb_answer *answer) {
    (void)options;
    size_t cols = map->cols, area = map->rows * cols;
    unsigned char *out = memcpy(answer->bytes, map->cells, area);
    for (bool changed = true; changed; answer->work++) {
        changed = false;
        for (size_t i = 0; i < area; i++) {
            if (out[i] != '*' && out[i] - '0' <= map->numbers[0] &&
                (i == 0 || (i % cols > 0 && out[i - 1] == '*') ||
                 (i % cols + 1 < cols && out[i + 1] == '*') ||
                 (i >= cols && out[i - cols] == '*') ||
                 (i + cols < area && out[i + cols] == '*'))) {
                out[i] = '*';
                changed = true;
            }
        }
    }
    return GB_OK;
}

GB_PLUGIN("lava", "sweep", sweep)
