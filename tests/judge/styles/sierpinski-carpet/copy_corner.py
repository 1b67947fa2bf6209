def grow(n):
    if n == 3:
        g[0][:3] = g[2][:3] = [1] * 3
        g[1][:3] = [1, 0, 1]
        return
    a = n // 3
    grow(a)
    for i in range(3):
        for j in range(3):
            if i == 1 and j == 1:
                continue
            for k in range(a):
                g[a * i + k][a * j : a * (j + 1)] = g[k][:a]


N = int(input())
g = [[0] * N for _ in range(N)]
grow(N)
for row in g:
    for v in row:
        print("*" if v else " ", end="")
    print()
