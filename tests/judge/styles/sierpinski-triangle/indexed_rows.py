n = int(input())
lines = [""] * n
lines[0] = "  *  "
lines[1] = " * * "
lines[2] = "*****"
k = 1
while 3 * 2**k <= n:
    bottom = 3 * 2**k
    middle = bottom // 2
    for i in range(middle, bottom):
        lines[i] = lines[i - middle] + " " + lines[i - middle]
    pad = " " * middle
    for i in range(middle):
        lines[i] = pad + lines[i] + pad
    k += 1
print("\n".join(lines))
