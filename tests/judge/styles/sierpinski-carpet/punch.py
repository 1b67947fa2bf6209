def punch(top, left, n):
    if n == 1:
        return
    t = n // 3
    for r in range(top + t, top + 2 * t):
        for c in range(left + t, left + 2 * t):
            sheet[r][c] = " "
    for r in range(top, top + n, t):
        for c in range(left, left + n, t):
            punch(r, c, t)


n = int(input())
sheet = [["*"] * n for _ in range(n)]
punch(0, 0, n)
print(*map("".join, sheet), sep="\n")
