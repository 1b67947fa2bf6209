num = int(input())
depth = 0
while num != 1:
    num = num // 3
    depth += 1

star = ["*"]
for d in range(depth):
    width = 3**d
    top = [s * 3 for s in star]
    mid = [s + " " * width + s for s in star]
    star = top + mid + top
for s in star:
    print(s)
