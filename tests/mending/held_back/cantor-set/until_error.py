def erase(start, length):
    if length == 1:
        return
    third = length // 3
    for i in range(start + third, start + third * 2):
        line[i] = " "
    erase(start, third)
    erase(start + third * 2, third)


while True:
    try:
        n = int(input())
        line = ["-"] * (3**n)
        erase(0, 3**n)
        print("".join(line))
    except:  # noqa: E722
        break
