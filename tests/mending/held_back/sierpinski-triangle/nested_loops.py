import sys

n = int(sys.stdin.readline())
stars = [[" "] * (2 * n - 1) for _ in range(n)]


def recursion(i, j, size):
    if size == 3:
        for a in range(3):
            for b in range(a + 1):
                stars[i + a][j + b] = "*"
                stars[i + a][j - b] = "*"
        stars[i + 1][j] = " "
    else:
        new_size = size // 2
        recursion(i, j, new_size)
        recursion(i + new_size, j - new_size, new_size)
        recursion(i + new_size, j + new_size, new_size)


recursion(0, n - 1, n)
result = []
for star in stars:
    result.append("".join(star))
print("\n".join(result))
