n = int(input())
last = 4 * (n - 1)
for i in range(last + 1):
    row = []
    for j in range(last + 1):
        ring = min(i, j, last - i, last - j)
        row.append("*" if ring % 2 == 0 else " ")
    print("".join(row))
