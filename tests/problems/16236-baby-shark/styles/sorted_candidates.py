import sys
from collections import deque
input = sys.stdin.readline

n = int(input())
graph = [list(map(int, input().split())) for _ in range(n)]
dx = [-1, 0, 0, 1]
dy = [0, -1, 1, 0]

for i in range(n):
    for j in range(n):
        if graph[i][j] == 9:
            x, y = i, j
            graph[i][j] = 0


def bfs(sx, sy, size):
    dist = [[-1] * n for _ in range(n)]
    dist[sx][sy] = 0
    q = deque([(sx, sy)])
    fish = []
    while q:
        cx, cy = q.popleft()
        for k in range(4):
            nx, ny = cx + dx[k], cy + dy[k]
            if 0 <= nx < n and 0 <= ny < n and dist[nx][ny] == -1:
                if graph[nx][ny] <= size:
                    dist[nx][ny] = dist[cx][cy] + 1
                    q.append((nx, ny))
                    if 0 < graph[nx][ny] < size:
                        fish.append((dist[nx][ny], nx, ny))
    return sorted(fish)


size = 2
cnt = 0
result = 0
#@ meals = 0; print("@", 0, x, y, size, cnt, result, graph, file=sys.stderr)
while True:
    fish = bfs(x, y, size)
    if len(fish) == 0:
        break
    d, x, y = fish[0]
    result += d
    graph[x][y] = 0
    cnt += 1
    if cnt == size:
        size += 1
        cnt = 0
    #@ meals += 1; print("@", meals, x, y, size, cnt, result, graph, file=sys.stderr)
print(result)
