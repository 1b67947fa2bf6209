import sys


def fill(n, y, x):
    if n == 3:
        for i in range(3):
            for j in range(3):
                a[y + i][x + j] = "*"
        a[y + 1][x + 1] = " "
        return
    k = n // 3
    fill(k, y, x)
    fill(k, y, x + k)
    fill(k, y, x + 2 * k)
    fill(k, y + k, x)
    fill(k, y + k, x + 2 * k)
    fill(k, y + 2 * k, x)
    fill(k, y + 2 * k, x + k)
    fill(k, y + 2 * k, x + 2 * k)


N = int(sys.stdin.readline())
a = [[" "] * N for _ in range(N)]
fill(N, 0, 0)
sys.stdout.write("\n".join("".join(r) for r in a))
