def grow():
    global rows
    gap = " " * len(rows)
    outer = [row * 3 for row in rows]
    rows = outer + [row + gap + row for row in rows] + outer


n = int(input())
rows = ["*"]
while len(rows) < n:
    grow()
print("\n".join(rows))
