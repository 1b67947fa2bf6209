def square(n, row, column):
    last = 4 * n - 4
    for i in range(last + 1):
        grid[row][column + i] = "*"
        grid[row + last][column + i] = "*"
        grid[row + i][column] = "*"
        grid[row + i][column + last] = "*"
    if n > 1:
        square(n - 1, row + 1, column + 1)


n = int(input())
side = 4 * n - 3
grid = [[" "] * side for _ in range(side)]
square(n, 0, 0)
for line in grid:
    print("".join(line))
