n, m, k = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
dx, dy = [0, 1, 0, -1], [1, 0, -1, 0]


def bfs(r, c):
    queue, seen = [(r, c)], {(r, c)}
    for x, y in queue:
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if 0 <= nx < n and 0 <= ny < m and a[nx][ny] == a[r][c] and (nx, ny) not in seen:
                seen.add((nx, ny))
                queue.append((nx, ny))
    return len(queue)


x = y = d = answer = 0
bottom, east, south = 6, 3, 5
for _ in range(k):
    if not (0 <= x + dx[d] < n and 0 <= y + dy[d] < m):
        d = (d + 2) % 4
    x, y = x + dx[d], y + dy[d]
    if d == 0:
        bottom, east = east, 7 - bottom
    elif d == 1:
        bottom, south = south, 7 - bottom
    elif d == 2:
        bottom, east = 7 - east, bottom
    else:
        bottom, south = 7 - south, bottom
    answer += a[x][y] * bfs(x, y)
    if bottom != a[x][y]:
        d = (d + (1 if bottom > a[x][y] else -1)) % 4
print(answer)
