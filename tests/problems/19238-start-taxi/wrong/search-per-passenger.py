from collections import deque

n, m, fuel = map(int, input().split())
walls = set()
for r in range(1, n + 1):
    for c, v in enumerate(input().split(), 1):
        if v == "1":
            walls.add((r, c))
taxi = tuple(map(int, input().split()))
goal = {}
for _ in range(m):
    a, b, c, d = map(int, input().split())
    goal[(a, b)] = (c, d)


def distance(start, end):
    dist = {start: 0}
    q = deque([start])
    while q:
        r, c = q.popleft()
        for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            to = (r + dr, c + dc)
            if 1 <= to[0] <= n and 1 <= to[1] <= n and to not in walls and to not in dist:
                dist[to] = dist[(r, c)] + 1
                q.append(to)
    return dist.get(end, 10 ** 9)


while goal:
    a, start = min((distance(taxi, p), p) for p in goal)
    taxi = goal.pop(start)
    b = distance(start, taxi)
    if a + b > fuel:
        fuel = -1
        break
    fuel += b - a
print(fuel)
