import sys
input = sys.stdin.readline

dr = [-1, 1, 0, 0]
dc = [0, 0, 1, -1]


def fishing(col):
    for row in range(R):
        if board[row][col]:
            z = board[row][col][2]
            board[row][col] = []
            return z
    return 0


def move():
    temp = [[[] for _ in range(C)] for _ in range(R)]
    for i in range(R):
        for j in range(C):
            if not board[i][j]:
                continue
            s, d, z = board[i][j]
            r, c = i, j
            left = s % (2 * (R - 1)) if d < 2 else s % (2 * (C - 1))
            while left > 0:
                if not (0 <= r + dr[d] < R and 0 <= c + dc[d] < C):
                    d ^= 1
                room = [r, R - 1 - r, C - 1 - c, c][d]
                go = min(left, room)
                r += dr[d] * go
                c += dc[d] * go
                left -= go
            if not temp[r][c] or temp[r][c][2] < z:
                temp[r][c] = [s, d, z]
    return temp


R, C, M = map(int, input().split())
board = [[[] for _ in range(C)] for _ in range(R)]
for _ in range(M):
    r, c, s, d, z = map(int, input().split())
    board[r - 1][c - 1] = [s, d - 1, z]

answer = 0
#@ print("@", 0, answer, board, file=sys.stderr)
for king in range(C):
    answer += fishing(king)
    board = move()
    #@ print("@", king + 1, answer, board, file=sys.stderr)
print(answer)
