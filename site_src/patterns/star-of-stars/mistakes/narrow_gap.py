MASK = [
    "..#..",
    "..#..",
    "#####",
    ".###.",
    ".#.#.",
]


def star(n):
    if n == 0:
        return ["*"]
    small = star(n - 1)
    gap = " "
    rows = []
    for line in MASK:
        for row in small:
            blocks = [row if m == "#" else gap for m in line]
            rows.append("".join(blocks))
    return rows


for row in star(int(input())):
    print(row)
