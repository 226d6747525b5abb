import sys
from collections import deque
input = sys.stdin.readline


def rotate(board, size):
    new = [[0] * (n + 2) for _ in range(n + 2)]
    for x in range(1, n + 1, size):
        for i in range(size):
            row = board[x + i]
            for j in range(size):
                new[x + j][size - i:n + 1:size] = row[1 + j:n + 1:size]
    return new


def melt(board):
    targets = []
    for x in range(1, n + 1):
        up, row, down = board[x - 1], board[x], board[x + 1]
        for y in range(1, n + 1):
            if row[y] == 0 or (up[y] and down[y] and row[y - 1]):
                continue
            if [up[y], down[y], row[y - 1], row[y + 1]].count(0) >= 2:
                targets.append((x, y))
    for x, y in targets:
        board[x][y] -= 1


def bfs(sx, sy):
    queue = deque([(sx, sy)])
    visited[sx][sy] = True
    cells = 0
    while queue:
        x, y = queue.popleft()
        cells += 1
        for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if board[nx][ny] > 0 and not visited[nx][ny]:
                visited[nx][ny] = True
                queue.append((nx, ny))
    return cells


N, Q = map(int, input().split())
n = 2 ** N
board = [[0] * (n + 2)]
for _ in range(n):
    board.append([0] + list(map(int, input().split())) + [0])
board.append([0] * (n + 2))
levels = list(map(int, input().split()))

#@ print("@", 0, board, file=sys.stderr)
for t in range(Q):
    board = rotate(board, 2 ** levels[t])
    melt(board)
    #@ print("@", t + 1, board, file=sys.stderr)

visited = [[False] * (n + 2) for _ in range(n + 2)]
biggest = 0
for x in range(1, n + 1):
    for y in range(1, n + 1):
        if board[x][y] > 0 and not visited[x][y]:
            biggest = max(biggest, bfs(x, y))
print(sum(sum(row) for row in board))
print(biggest)
