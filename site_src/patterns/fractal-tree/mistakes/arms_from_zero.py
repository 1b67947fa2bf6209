def branch(n, length, row, column):
    fork = row - length
    for i in range(length):
        grid[row - i][column] = "1"
        for side in (-1, 1):
            grid[fork - i][column + side * i] = "1"
    if n == 1:
        return
    top, half = fork - length, length // 2
    branch(n - 1, half, top, column - length)
    branch(n - 1, half, top, column + length)


grid = [["_"] * 100 for _ in range(63)]
branch(int(input()), 16, 62, 49)
for line in grid:
    print("".join(line))
