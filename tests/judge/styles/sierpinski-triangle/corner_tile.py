import sys

SHAPE = ["  *  ", " * * ", "*****"]


def put(size, x, y):
    if size == 3:
        for i in range(3):
            for j in range(5):
                canvas[y + i][x + j] = SHAPE[i][j]
        return
    h = size // 2
    put(h, x + h, y)
    put(h, x, y + h)
    put(h, x + size, y + h)


n = int(sys.stdin.readline())
canvas = [[" "] * (2 * n - 1) for _ in range(n)]
put(n, 0, 0)
sys.stdout.write("\n".join(map("".join, canvas)) + "\n")
