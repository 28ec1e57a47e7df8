"""A plain, right solution to lava."""

size, force = map(int, input().split())
cells = [list(input()) for _ in range(size)]

pending = [(0, 0)]
while pending:
    row, col = pending.pop()
    inside = 0 <= row < size and 0 <= col < size
    if inside and cells[row][col] != "*" and int(cells[row][col]) <= force:
        cells[row][col] = "*"
        pending += [(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)]

for row in cells:
    print("".join(row))
