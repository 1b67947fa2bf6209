def cell(n, r, c):
    if n == 3:
        return ["  *  ", " * * ", "*****"][r][c] if 0 <= c < 5 else " "
    half = n // 2
    if r < half:
        return cell(half, r, c - half)
    if c < n:
        return cell(half, r - half, c)
    return cell(half, r - half, c - n)


n = int(input())
for r in range(n):
    print("".join(cell(n, r, c) for c in range(2 * n - 1)))
