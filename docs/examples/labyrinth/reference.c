/* Searches breadth-first from B, leaving in each cell the step that leads towards it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char letters[] = "RLDU";

/* Returns the cell of A, or 0 if the search never gets there. */
static int search(char *map, const int steps[4], int goal, int *queue) {
    int count = 0;
    queue[count++] = goal;
    for (int next = 0; next < count; next++) {
        for (int way = 0; way < 4; way++) {
            int from = queue[next] - steps[way];
            char cell = map[from];
            if (cell == '.' || cell == 'A') {
                map[from] = letters[way];
                queue[count++] = from;
            }
            if (cell == 'A') {
                return from;
            }
        }
    }
    return 0;
}

int main(void) {
    int rows, cols;
    if (scanf("%d %d", &rows, &cols) != 2) {
        return 1;
    }
    int width = cols + 1; /* the map has a margin of zeros, so no step leaves it */
    int area = (rows + 2) * width;
    char *map = calloc(area, 1);
    for (int row = 1; row <= rows; row++) {
        if (scanf("%s", map + row * width) != 1) {
            return 1;
        }
    }
    const int steps[] = {1, -1, width, -width};
    int goal = (int)((char *)memchr(map, 'B', area) - map);
    int at = search(map, steps, goal, calloc(area, sizeof(int)));
    if (at == 0) {
        puts("NO");
        return 0;
    }
    char *path = calloc(area, 1);
    int length = 0;
    for (; at != goal; at += steps[strchr(letters, map[at]) - letters]) {
        path[length++] = map[at];
    }
    printf("YES\n%d\n%s\n", length, path);
    return 0;
}
