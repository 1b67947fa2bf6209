def build(n):
    if n == 3:
        return ["  *  ", " * * ", "*****"]
    prev = build(n // 2)
    rows = []
    for line in prev:
        rows.append(" " * (n // 2) + line + " " * (n // 2))
    for line in prev:
        rows.append(line + " " + line)
    return rows


print("\n".join(build(int(input()))))
