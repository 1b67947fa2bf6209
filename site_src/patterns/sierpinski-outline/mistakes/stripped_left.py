import sys


def outline(n, row, column):
    if n == 1:
        grid[row][column + 1 : column + 3] = "/\\"
        grid[row + 1][column : column + 4] = "/__\\"
        return
    half = 2 ** (n - 1)
    outline(n - 1, row, column + half)
    outline(n - 1, row + half, column)
    outline(n - 1, row + half, column + 2 * half)


for word in sys.stdin.read().split():
    n = int(word)
    if n == 0:
        break
    grid = [[" "] * 2 ** (n + 1) for _ in range(2**n)]
    outline(n, 0, 0)
    for line in grid:
        print("".join(line).strip())
    print()
