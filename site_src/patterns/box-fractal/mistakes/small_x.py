import sys


def box(n, row, column):
    if n == 1:
        grid[row][column] = "x"
        return
    m = 3 ** (n - 2)
    box(n - 1, row, column)
    box(n - 1, row, column + 2 * m)
    box(n - 1, row + m, column + m)
    box(n - 1, row + 2 * m, column)
    box(n - 1, row + 2 * m, column + 2 * m)


for word in sys.stdin.read().split():
    n = int(word)
    if n == -1:
        break
    side = 3 ** (n - 1)
    grid = [[" "] * side for _ in range(side)]
    box(n, 0, 0)
    for line in grid:
        print("".join(line))
    print("-")
