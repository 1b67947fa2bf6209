import math

s = ["  *   ", " * *  ", "***** "]


def double(shift):
    count = len(s)
    for i in range(count):
        s.append(s[i] + s[i])
        s[i] = "   " * shift + s[i] + "   " * shift


n = int(input())
k = round(math.log2(n // 3))
for i in range(k):
    double(2**i)
for i in range(n):
    print(s[i])
