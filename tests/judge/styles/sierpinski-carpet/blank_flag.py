def visit(x, y, n, blank):
    if blank:
        for i in range(x, x + n):
            for j in range(y, y + n):
                arr[i][j] = " "
        return
    if n == 1:
        arr[x][y] = "*"
        return
    size = n // 3
    count = 0
    for i in range(x, x + n, size):
        for j in range(y, y + n, size):
            count += 1
            visit(i, j, size, count == 5)


N = int(input())
arr = [[" "] * N for _ in range(N)]
visit(0, 0, N, False)
for row in arr:
    print("".join(row))
