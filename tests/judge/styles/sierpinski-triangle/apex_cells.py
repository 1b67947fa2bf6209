def star(x, y, n):
    if n == 3:
        graph[x][y] = "*"
        graph[x + 1][y - 1] = graph[x + 1][y + 1] = "*"
        for k in range(-2, 3):
            graph[x + 2][y + k] = "*"
    else:
        star(x, y, n // 2)
        star(x + n // 2, y - n // 2, n // 2)
        star(x + n // 2, y + n // 2, n // 2)


n = int(input())
graph = [[" "] * 2 * n for _ in range(n)]
star(0, n - 1, n)
for row in graph:
    print("".join(row))
