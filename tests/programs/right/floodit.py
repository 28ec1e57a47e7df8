"""Tries every sequence of colours, the shortest first."""

import itertools
import sys

rows, cols, colours, *start = map(int, sys.stdin.read().split())


def floods(moves):
    cells = start[:]
    for colour in moves:
        old = cells[0]
        pending = [(0, 0)]
        while pending:
            row, col = pending.pop()
            if 0 <= row < rows and 0 <= col < cols and cells[row * cols + col] == old:
                cells[row * cols + col] = colour
                pending += [(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)]
    return len(set(cells)) == 1


def sequences():
    for length in itertools.count():
        for steps in itertools.product(range(1, colours), repeat=length):
            yield [total % colours for total in itertools.accumulate(steps, initial=start[0])][1:]


best = next(filter(floods, sequences()))
print(len(best))
print(*best)
