#@ import sys
n, m, x, y, k = map(int, input().split())
board = []
for i in range(n):
    board.append(list(map(int, input().split())))
comm = list(map(int, input().split()))

dx = [0, 0, -1, 1]
dy = [1, -1, 0, 0]
dice = [0, 0, 0, 0, 0, 0]


def turn(dir):
    a, b, c, d, e, f = dice
    if dir == 1:
        dice[0], dice[2], dice[3], dice[5] = d, a, f, c
    elif dir == 2:
        dice[0], dice[2], dice[3], dice[5] = c, f, a, d
    elif dir == 3:
        dice[0], dice[1], dice[4], dice[5] = e, a, f, b
    else:
        dice[0], dice[1], dice[4], dice[5] = b, f, a, e


nx, ny = x, y
#@ step = 0; print("@", 0, nx, ny, dice, board, file=sys.stderr)
for i in comm:
    #@ step += 1
    nx += dx[i - 1]
    ny += dy[i - 1]
    if nx < 0 or nx >= n or ny < 0 or ny >= m:
        nx -= dx[i - 1]
        ny -= dy[i - 1]
        #@ print("@", step, nx, ny, dice, board, file=sys.stderr)
        continue
    turn(i)
    if board[nx][ny] == 0:
        board[nx][ny] = dice[-1]
    else:
        dice[-1] = board[nx][ny]
        board[nx][ny] = 0
    print(dice[0])
    #@ print("@", step, nx, ny, dice, board, file=sys.stderr)
