import sys


def outline(n):
    if n == 1:
        return [" /\\", "/__\\"]
    small = outline(n - 1)
    margin = " " * len(small)
    top = [margin + row + margin for row in small]
    bottom = [row + row for row in small]
    return top + bottom


for word in sys.stdin.read().split():
    n = int(word)
    if n == 0:
        break
    print("\n".join(row.rstrip() for row in outline(n)))
    print()
