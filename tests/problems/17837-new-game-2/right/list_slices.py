dx = [0, 0, -1, 1]
dy = [1, -1, 0, 0]

n, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
chess = [[[] for _ in range(n)] for _ in range(n)]
horse = []
for i in range(k):
    x, y, d = map(int, input().split())
    horse.append([x - 1, y - 1, d - 1])
    chess[x - 1][y - 1].append(i)


def can_go(x, y):
    return 0 <= x < n and 0 <= y < n and board[x][y] != 2


def solve():
    for turn in range(1, 1001):
        for i in range(k):
            x, y, d = horse[i]
            if not can_go(x + dx[d], y + dy[d]):
                d ^= 1
                horse[i][2] = d
            nx, ny = x + dx[d], y + dy[d]
            if not can_go(nx, ny):
                continue
            idx = chess[x][y].index(i)
            load = chess[x][y][idx:]
            del chess[x][y][idx:]
            if board[nx][ny] == 1:
                load.reverse()
            for j in load:
                horse[j][0], horse[j][1] = nx, ny
            chess[nx][ny] += load
            if len(chess[nx][ny]) >= 4:
                return turn
    return -1


print(solve())
