def square(n, row, column):
    if n == 1:
        grid[row][column] = "*"
        return
    last = 4 * n - 4
    for i in range(last):
        grid[row][column + i] = "*"
        grid[row + last][column + i] = "*"
        grid[row + i][column] = "*"
        grid[row + i][column + last] = "*"
    square(n - 1, row + 2, column + 2)


n = int(input())
side = 4 * n - 3
grid = [[" "] * side for _ in range(side)]
square(n, 0, 0)
for line in grid:
    print("".join(line))
