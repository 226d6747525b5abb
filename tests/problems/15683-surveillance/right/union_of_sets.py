n, m = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
dx, dy = [-1, 0, 1, 0], [0, 1, 0, -1]
shape = {1: [0], 2: [0, 2], 3: [0, 1], 4: [0, 1, 2], 5: [0, 1, 2, 3]}


def view(x, y, turn):
    cells = set()
    for d in shape[a[x][y]]:
        d = (d + turn) % 4
        nx, ny = x, y
        while 0 <= nx < n and 0 <= ny < m and a[nx][ny] != 6:
            if a[nx][ny] == 0:
                cells.add((nx, ny))
            nx, ny = nx + dx[d], ny + dy[d]
    return cells


def dfs(k, seen):
    if k == len(cams):
        return len(seen)
    return max(dfs(k + 1, seen | cells) for cells in cams[k])


cams = [[view(x, y, t) for t in range(4)] for x in range(n) for y in range(m) if a[x][y] in shape]
print(sum(row.count(0) for row in a) - dfs(0, set()))
