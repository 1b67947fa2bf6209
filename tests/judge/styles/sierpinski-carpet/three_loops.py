def stars(n):
    if n == 3:
        return ["***", "* *", "***"]
    before = stars(n // 3)
    out = []
    for s in before:
        out.append(s * 3)
    for s in before:
        out.append(s + " " * (n // 3) + s)
    for s in before:
        out.append(s * 3)
    return out


print("\n".join(stars(int(input()))))
