import sys


def cantor(n, column):
    if n == 0:
        line[column] = "-"
        return
    third = 3 ** (n - 1)
    cantor(n - 1, column)
    cantor(n - 1, 2 * third)


for word in sys.stdin.read().split():
    n = int(word)
    line = [" "] * 3**n
    cantor(n, 0)
    print("".join(line))
