def cut(x1, y1, x2, y2):
    gap = (x2 - x1) // 3
    if gap == 0:
        return
    for k in range(9):
        nx = x1 + k // 3 * gap
        ny = y1 + k % 3 * gap
        if k == 4:
            for x in range(nx, nx + gap):
                paper[x][ny : ny + gap] = [0] * gap
        else:
            cut(nx, ny, nx + gap, ny + gap)


N = int(input())
paper = [[1 for _ in range(N)] for _ in range(N)]
cut(0, 0, N, N)
for i in range(N):
    answer = ""
    for j in range(N):
        answer += "*" if paper[i][j] == 1 else " "
    print(answer)
