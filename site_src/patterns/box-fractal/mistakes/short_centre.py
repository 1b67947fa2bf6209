import sys
from functools import cache


@cache
def box(n):
    if n == 1:
        return ["X"]
    small = box(n - 1)
    gap = " " * len(small)
    corners = [row + gap + row for row in small]
    centre = [gap + row for row in small]
    return corners + centre + corners


for word in sys.stdin.read().split():
    n = int(word)
    if n == -1:
        break
    print("\n".join(box(n)))
    print("-")
