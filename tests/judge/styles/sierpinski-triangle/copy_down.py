def spread(h):
    for r in range(h):
        for c in range(n - h, n + h - 1):
            field[r + h][c - h] = field[r][c]
            field[r + h][c + h] = field[r][c]


n = int(input())
field = [[" "] * (2 * n) for _ in range(n)]
field[0][n - 1] = "*"
field[1][n - 2] = field[1][n] = "*"
field[2][n - 3 : n + 2] = "*****"
h = 3
while h < n:
    spread(h)
    h *= 2
for row in field:
    print("".join(row))
