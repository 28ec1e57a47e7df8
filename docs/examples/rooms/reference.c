/* Prints the number of rooms. Each is walled up as it is counted. */
#include <stdio.h>
#include <stdlib.h>

static void wall_up(char *map, int width, int start, int *stack) {
    const int steps[] = {1, -1, width, -width};
    int count = 0;
    stack[count++] = start;
    map[start] = '#';
    while (count > 0) {
        int at = stack[--count];
        for (int way = 0; way < 4; way++) {
            if (map[at + steps[way]] == '.') {
                map[at + steps[way]] = '#';
                stack[count++] = at + steps[way];
            }
        }
    }
}

int main(void) {
    int rows, cols;
    if (scanf("%d %d", &rows, &cols) != 2) {
        return 1;
    }
    int width = cols + 1; /* the map has a margin of zeros, so no step leaves it */
    int area = (rows + 2) * width;
    char *map = calloc(area, 1);
    int *stack = calloc(area, sizeof *stack);
    for (int row = 1; row <= rows; row++) {
        if (scanf("%s", map + row * width) != 1) {
            return 1;
        }
    }
    int rooms = 0;
    for (int at = 0; at < area; at++) {
        if (map[at] == '.') {
            wall_up(map, width, at, stack);
            rooms++;
        }
    }
    printf("%d\n", rooms);
    return 0;
}
