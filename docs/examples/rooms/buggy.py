"""A solution to rooms with a bug for gridbench to find: index -1 wraps round to the far side."""

rows, cols = map(int, input().split())
cells = [list(input()) for _ in range(rows)]

rooms = 0
for start in ((row, col) for row in range(rows) for col in range(cols)):
    rooms += cells[start[0]][start[1]] == "."
    pending = [start]
    while pending:
        row, col = pending.pop()
        if -1 <= row < rows and -1 <= col < cols and cells[row][col] == ".":
            cells[row][col] = "#"
            pending += [(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)]

print(rooms)
