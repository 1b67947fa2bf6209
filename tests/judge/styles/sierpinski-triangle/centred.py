n = int(input())
rows = ["*", "* *", "*****"]
while len(rows) < n:
    h = len(rows)
    for i in range(h):
        rows.append(rows[i] + " " * (2 * (h - i) - 1) + rows[i])
for i in range(n):
    print(" " * (n - i - 1) + rows[i] + " " * (n - i - 1))
