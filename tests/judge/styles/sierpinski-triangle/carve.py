def carve(top, mid, n):
    if n == 3:
        pic[top + 1][mid] = " "
        return
    h = n // 2
    for i in range(h):
        for c in range(mid - h + 1 + i, mid + h - i):
            pic[top + h + i][c] = " "
    carve(top, mid, h)
    carve(top + h, mid - h, h)
    carve(top + h, mid + h, h)


n = int(input())
pic = [list(("*" * (2 * i + 1)).center(2 * n - 1)) for i in range(n)]
carve(0, n - 1, n)
for row in pic:
    print("".join(row))
