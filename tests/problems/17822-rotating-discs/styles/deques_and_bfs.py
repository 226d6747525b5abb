import sys
from collections import deque

input = sys.stdin.readline


def bfs(sx, sy):
    value = circle[sx][sy]
    queue = deque([(sx, sy)])
    removed = False
    while queue:
        x, y = queue.popleft()
        for nx, ny in ((x - 1, y), (x + 1, y), (x, (y - 1) % M), (x, (y + 1) % M)):
            if 0 <= nx < N and circle[nx][ny] == value:
                circle[x][y] = circle[nx][ny] = 0
                queue.append((nx, ny))
                removed = True
    return removed


def adjust():
    total = sum(map(sum, circle))
    count = N * M - sum(row.count(0) for row in circle)
    if count == 0:
        return
    average = total / count
    for i in range(N):
        for j in range(M):
            if circle[i][j] > average:
                circle[i][j] -= 1
            elif 0 < circle[i][j] < average:
                circle[i][j] += 1


N, M, T = map(int, input().split())
circle = [deque(map(int, input().split())) for _ in range(N)]
#@ print("@", 0, circle, file=sys.stderr)
for turn in range(T):
    x, d, k = map(int, input().split())
    for i in range(N):
        if (i + 1) % x == 0:
            circle[i].rotate(k if d == 0 else -k)
    flag = False
    for i in range(N):
        for j in range(M):
            if circle[i][j] and bfs(i, j):
                flag = True
    if not flag:
        adjust()
    #@ print("@", turn + 1, circle, file=sys.stderr)
print(sum(map(sum, circle)))
