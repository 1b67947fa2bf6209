def is_blank(i, j, n):
    if n == 0:
        return False
    if (i // n) % 3 == 1 and (j // n) % 3 == 1:
        return True
    return is_blank(i, j, n // 3)


n = int(input())
for i in range(n):
    for j in range(n):
        print(" " if is_blank(i, j, n // 3) else "*", end="")
    print()
