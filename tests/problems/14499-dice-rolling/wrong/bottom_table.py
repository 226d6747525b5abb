n, m, x, y, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
# 바닥 면 번호별로 동, 서, 북, 남으로 굴린 뒤의 바닥 면
NEXT = {1: (3, 4, 5, 2), 2: (3, 4, 1, 6), 3: (1, 6, 2, 5),
        4: (6, 1, 2, 5), 5: (3, 4, 6, 1), 6: (3, 4, 2, 5)}
dice = [0] * 7
bottom = 6
for d in map(int, input().split()):
    nx, ny = x + (0, 0, -1, 1)[d - 1], y + (1, -1, 0, 0)[d - 1]
    if 0 <= nx < n and 0 <= ny < m:
        x, y = nx, ny
        bottom = NEXT[bottom][d - 1]
        if board[x][y]:
            dice[bottom], board[x][y] = board[x][y], 0
        else:
            board[x][y] = dice[bottom]
        print(dice[7 - bottom])
