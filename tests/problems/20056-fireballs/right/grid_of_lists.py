import sys
input = sys.stdin.readline

dr = [-1, -1, 0, 1, 1, 1, 0, -1]
dc = [0, 1, 1, 1, 0, -1, -1, -1]


def move(board):
    new = [[[] for _ in range(N)] for _ in range(N)]
    for r in range(N):
        for c in range(N):
            balls = board[r][c]
            for m, s, d in balls:
                new[(r + dr[d] * s) % N][(c + dc[d] * s) % N].append((m, s, d))
    return new


def split(balls):
    m = sum(b[0] for b in balls) // 5
    if m == 0:
        return []
    s = sum(b[1] for b in balls) // len(balls)
    same = len({b[2] % 2 for b in balls}) == 1
    return [(m, s, d) for d in ((0, 2, 4, 6) if same else (1, 3, 5, 7))]


N, M, K = map(int, input().split())
board = [[[] for _ in range(N)] for _ in range(N)]
for _ in range(M):
    r, c, m, s, d = map(int, input().split())
    board[r - 1][c - 1].append((m, s, d))

for _ in range(K):
    board = move(board)
    for row in board:
        for c in range(N):
            if len(row[c]) > 1:
                row[c] = split(row[c])

masses = [b[0] for row in board for cell in row for b in cell]
print(sum(masses))
