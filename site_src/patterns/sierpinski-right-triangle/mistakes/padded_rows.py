def triangle(n, row, column):
    if n == 0:
        grid[row][column] = "*"
        return
    half = 2 ** (n - 1)
    triangle(n - 1, row, column)
    triangle(n - 1, row, column + half)
    triangle(n - 1, row + half, column)


n = int(input())
grid = [[" "] * 2**n for _ in range(2**n)]
triangle(n, 0, 0)
for line in grid:
    print("".join(line))
