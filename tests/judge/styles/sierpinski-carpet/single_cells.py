def draw(x, y, size):
    if size == 1:
        board[x][y] = "*"
        return
    step = size // 3
    for i in range(3):
        for j in range(3):
            if i == 1 and j == 1:
                continue
            draw(x + i * step, y + j * step, step)


n = int(input())
board = [[" " for _ in range(n)] for _ in range(n)]
draw(0, 0, n)
for line in board:
    print("".join(line))
