MASK = ["..#..", "..#..", "#####", ".###.", ".#.#."]


def star(n, row, column):
    if n == 0:
        grid[row][column] = "*"
        return
    m = 5 ** (n - 1)
    for i in range(5):
        for j in range(5):
            if MASK[j][i] == "#":
                star(n - 1, row + i * m, column + j * m)


n = int(input())
grid = [[" "] * 5**n for _ in range(5**n)]
star(n, 0, 0)
for line in grid:
    print("".join(line))
