/* Prints each map's number of islands: its land cells, less the joins that merge two groups. */
#include <stdio.h>
#include <stdlib.h>

/* A land cell points to another of its group, or to itself. The sea is 0. */
static int root(int *parent, int cell) {
    while (parent[cell] != cell) {
        parent[cell] = parent[parent[cell]];
        cell = parent[cell];
    }
    return cell;
}

static int count_islands(int width, int height) {
    int stride = width + 2; /* a margin of sea */
    int *parent = calloc((size_t)stride * (height + 1), sizeof *parent);
    const int earlier[] = {-1, -stride - 1, -stride, -stride + 1};
    int islands = 0;
    for (int i = 0; i < width * height; i++) {
        int cell = (i / width + 1) * stride + i % width + 1;
        char symbol;
        if (scanf(" %c", &symbol) != 1 || symbol != '1') {
            continue;
        }
        parent[cell] = cell;
        islands++;
        for (int way = 0; way < 4; way++) {
            int other = root(parent, parent[cell + earlier[way]]);
            if (other != 0 && other != cell) {
                parent[other] = cell;
                islands--;
            }
        }
    }
    free(parent);
    return islands;
}

int main(void) {
    int width, height;
    while (scanf("%d %d", &width, &height) == 2 && width > 0) {
        printf("%d\n", count_islands(width, height));
    }
    return 0;
}
