def widen(old):
    new = []
    size = len(old)
    for i in range(3 * size):
        if i // size == 1:
            new.append(old[i % size] + " " * size + old[i % size])
        else:
            new.append(old[i % size] * 3)
    return new


n = int(input())
picture = ["***", "* *", "***"]
while n > 3:
    picture = widen(picture)
    n //= 3
for row in picture:
    print(row)
