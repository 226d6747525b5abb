from collections import deque
#@ import sys

n = int(input())
k = int(input())
graph = [[0] * n for _ in range(n)]
for _ in range(k):
    a, b = map(int, input().split())
    graph[a - 1][b - 1] = 2

l = int(input())
dirDict = dict()
for _ in range(l):
    sec, c = input().split()
    dirDict[int(sec)] = c

dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]


def turn(alpha):
    global direction
    if alpha == 'L':
        direction = (direction - 1) % 4
    else:
        direction = (direction + 1) % 4


x, y = 0, 0
graph[x][y] = 1
queue = deque([(0, 0)])
direction = 0
cnt = 0
#@ step = 0; print("@", 0, x, y, direction, cnt, list(queue), graph, file=sys.stderr)
while True:
    cnt += 1
    x += dx[direction]
    y += dy[direction]
    if x < 0 or x >= n or y < 0 or y >= n:
        break
    if graph[x][y] == 1:
        break
    if graph[x][y] == 0:
        tx, ty = queue.popleft()
        graph[tx][ty] = 0
    graph[x][y] = 1
    queue.append((x, y))
    if cnt in dirDict:
        turn(dirDict[cnt])
    #@ step += 1; print("@", step, x, y, direction, cnt, list(queue), graph, file=sys.stderr)

print(cnt)
