n = int(input())
table = [["*"] * n for _ in range(n)]
unit = 1
while unit < n:
    middle = [i for i in range(n) if (i // unit) % 3 == 1]
    for i in middle:
        for j in middle:
            table[i][j] = " "
    unit *= 3
print("\n".join("".join(row) for row in table))
