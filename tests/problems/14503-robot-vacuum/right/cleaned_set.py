n, m = map(int, input().split())
x, y, d = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
dx, dy = [-1, 0, 1, 0], [0, 1, 0, -1]
cleaned = set()
while a[x][y] == 0:
    cleaned.add((x, y))
    for _ in range(4):
        d = (d - 1) % 4
        nx, ny = x + dx[d], y + dy[d]
        if a[nx][ny] == 0 and (nx, ny) not in cleaned:
            x, y = nx, ny
            break
    else:
        x, y = x - dx[d], y - dy[d]
print(len(cleaned))
