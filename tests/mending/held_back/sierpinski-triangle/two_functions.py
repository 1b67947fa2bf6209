def widen(rows, pad):
    return [" " * pad + r + " " * pad for r in rows]


def pair(rows):
    result = []
    for i in range(len(rows)):
        result.append(rows[i] + " " + rows[i])
    return result


height = int(input())
tree = ["  *  ", " * * ", "*****"]
now = 3
while now < height:
    tree = widen(tree, now) + pair(tree)
    now *= 2
for line in tree:
    print(line)
