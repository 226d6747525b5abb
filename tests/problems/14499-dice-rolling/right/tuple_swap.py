import sys

input = sys.stdin.readline
n, m, x, y, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
orders = list(map(int, input().split()))
dx = [0, 0, 0, -1, 1]
dy = [0, 1, -1, 0, 0]
dice = [0] * 6


def roll(d):
    a, b, c, e, f, g = dice
    if d == 1:  # 동
        dice[:] = e, b, a, g, f, c
    elif d == 2:  # 서
        dice[:] = c, b, g, a, f, e
    elif d == 3:  # 북
        dice[:] = f, a, c, e, g, b
    else:  # 남
        dice[:] = b, g, c, e, a, f


for d in orders:
    nx, ny = x + dx[d], y + dy[d]
    if nx < 0 or nx >= n or ny < 0 or ny >= m:
        continue
    x, y = nx, ny
    roll(d)
    if board[x][y] == 0:
        board[x][y] = dice[5]
    else:
        dice[5] = board[x][y]
        board[x][y] = 0
    print(dice[0])
