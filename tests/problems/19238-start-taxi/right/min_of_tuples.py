from collections import deque

INF = 10 ** 9
n, m, fuel = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
x, y = (int(v) - 1 for v in input().split())
people = [tuple(int(v) - 1 for v in input().split()) for _ in range(m)]


def bfs(x, y):
    dist = [[INF] * n for _ in range(n)]
    dist[x][y] = 0
    q = deque([(x, y)])
    while q:
        x, y = q.popleft()
        for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if 0 <= nx < n and 0 <= ny < n and not board[nx][ny] and dist[nx][ny] == INF:
                dist[nx][ny] = dist[x][y] + 1
                q.append((nx, ny))
    return dist


while people:
    near = bfs(x, y)
    a, person = min((near[p[0]][p[1]], p) for p in people)
    people.remove(person)
    sx, sy, x, y = person
    b = bfs(sx, sy)[x][y]
    if a + b > fuel:
        fuel = -1
        break
    fuel += b - a
print(fuel)
