def tri(bottom, left, h):
    if h == 3:
        for i in range(5):
            m[bottom][left + i] = True
        m[bottom - 1][left + 1] = True
        m[bottom - 1][left + 3] = True
        m[bottom - 2][left + 2] = True
        return
    tri(bottom, left, h // 2)
    tri(bottom, left + h, h // 2)
    tri(bottom - h // 2, left + h // 2, h // 2)


n = int(input())
m = [[False] * (2 * n + 1) for _ in range(n)]
tri(n - 1, 0, n)
for line in m:
    print("".join("*" if cell else " " for cell in line))
