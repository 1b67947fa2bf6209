def stamp(n, row, column):
    """Stamp size n with its apex at (row, column)."""
    if n == 3:
        grid[row][column] = "*"
        grid[row + 1][column - 1] = "*"
        grid[row + 1][column + 1] = "*"
        for i in range(-2, 3):
            grid[row + 2][column + i] = "*"
        return
    half = n // 2
    stamp(half, row, column)
    stamp(half, row + half, column - half)
    stamp(half, row + half, column + half)


n = int(input())
grid = [[" "] * (2 * n - 1) for _ in range(n)]
stamp(n, 0, n - 1)
for line in grid:
    print("".join(line))
