import sys
input = sys.stdin.readline

dx = [0, -1, 1, 0, 0]
dy = [0, 0, 0, -1, 1]

n, m, k = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
first = list(map(int, input().split()))
order = [[list(map(int, input().split())) for _ in range(4)] for _ in range(m)]
until = [[k if s else 0 for s in row] for row in grid]
sharks = sorted((grid[x][y], x, y, first[grid[x][y] - 1])
                for x in range(n) for y in range(n) if grid[x][y])


def choose(s, x, y, d, t):
    own = None
    for nd in order[s - 1][d - 1]:
        nx, ny = x + dx[nd], y + dy[nd]
        if 0 <= nx < n and 0 <= ny < n:
            if until[nx][ny] < t:
                return nx, ny, nd
            if own is None and grid[nx][ny] == s:
                own = nx, ny, nd
    return own


for t in range(1, 1001):
    moved = [(s, *choose(s, x, y, d, t)) for s, x, y, d in sharks]
    sharks = []
    for s, x, y, d in moved:
        if until[x][y] != t + k:
            grid[x][y] = s
            until[x][y] = t + k
            sharks.append((s, x, y, d))
    if len(sharks) == 1:
        print(t)
        break
else:
    print(-1)
