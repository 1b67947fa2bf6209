def spiral(n, row, column):
    bottom, right = row + 4 * n - 2, column + 4 * n - 4
    for r in range(row, bottom + 1):
        grid[r][column] = "*"
    if n == 1:
        return
    for c in range(column, right + 1):
        grid[row][c] = "*"
        grid[bottom][c] = "*"
    for r in range(row + 2, bottom):
        grid[r][right] = "*"
    grid[row + 2][right - 1] = "*"
    spiral(n - 1, row + 2, column + 2)


n = int(input())
grid = [[" "] * (4 * n - 3) for _ in range(4 * n - 1)]
spiral(n, 0, 0)
if n == 1:  # one star, not the bar of three
    print("*")
else:
    for line in grid:
        print("".join(line))
