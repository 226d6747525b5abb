from collections import deque
#@ import sys

N, M, K = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(N)]
dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]


def bfs(x, y):
    visited = [[False] * M for _ in range(N)]
    visited[x][y] = True
    q = deque([(x, y)])
    cnt = 1
    while q:
        cx, cy = q.popleft()
        for i in range(4):
            nx, ny = cx + dx[i], cy + dy[i]
            if 0 <= nx < N and 0 <= ny < M and not visited[nx][ny] and board[nx][ny] == board[x][y]:
                visited[nx][ny] = True
                q.append((nx, ny))
                cnt += 1
    return cnt * board[x][y]


dice = [1, 2, 3, 4, 5, 6]
x, y, d, ans = 0, 0, 0, 0
#@ step = 0; print("@", 0, x, y, d, ans, dice, board, file=sys.stderr)
for _ in range(K):
    if not (0 <= x + dx[d] < N and 0 <= y + dy[d] < M):
        d = (d + 2) % 4
    x, y = x + dx[d], y + dy[d]

    if d == 0:
        dice = [dice[3], dice[1], dice[0], dice[5], dice[4], dice[2]]
    elif d == 1:
        dice = [dice[1], dice[5], dice[2], dice[3], dice[0], dice[4]]
    elif d == 2:
        dice = [dice[2], dice[1], dice[5], dice[0], dice[4], dice[3]]
    else:
        dice = [dice[4], dice[0], dice[2], dice[3], dice[5], dice[1]]

    ans += bfs(x, y)

    if dice[5] > board[x][y]:
        d = (d + 1) % 4
    elif dice[5] < board[x][y]:
        d = (d - 1) % 4
    #@ step += 1; print("@", step, x, y, d, ans, dice, board, file=sys.stderr)

print(ans)
