DY = [0, 1, 1, 2, 2, 2, 2, 2]
DX = [0, -1, 1, -2, -1, 0, 1, 2]


def solve(y, x, size):
    if size <= 3:
        for d in range(8):
            board[y + DY[d]][x + DX[d]] = "*"
        return
    nxt = size // 2
    for dy, dx in (0, 0), (nxt, -nxt), (nxt, nxt):
        solve(y + dy, x + dx, nxt)


n = int(input())
board = [[" " for _ in range(n * 2)] for _ in range(n)]
solve(0, n - 1, n)
print("\n".join("".join(b) for b in board))
