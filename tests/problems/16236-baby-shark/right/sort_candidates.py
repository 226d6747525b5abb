from collections import deque

n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
for i in range(n):
    for j in range(n):
        if sea[i][j] == 9:
            r, c = i, j
sea[r][c] = 0
size, eaten, clock = 2, 0, 0


def search(r, c):
    dist = [[-1] * n for _ in range(n)]
    dist[r][c] = 0
    queue = deque([(r, c)])
    fish = []
    while queue:
        x, y = queue.popleft()
        for nx, ny in ((x - 1, y), (x, y - 1), (x, y + 1), (x + 1, y)):
            if 0 <= nx < n and 0 <= ny < n and dist[nx][ny] < 0 and sea[nx][ny] <= size:
                dist[nx][ny] = dist[x][y] + 1
                queue.append((nx, ny))
                if 0 < sea[nx][ny] < size:
                    fish.append((dist[nx][ny], nx, ny))
    return sorted(fish)


while True:
    found = search(r, c)
    if not found:
        break
    moves, r, c = found[0]
    clock += moves
    eaten += 1
    sea[r][c] = 0
    if eaten == size:
        size += 1
        eaten = 0
print(clock)
