import sys
from collections import deque
input = sys.stdin.readline

MOVES = {1: (0, -1), 2: (-1, -1), 3: (-1, 0), 4: (-1, 1), 5: (0, 1), 6: (1, 1), 7: (1, 0), 8: (1, -1)}


def move_and_rain(d, s):
    rained = []
    while cloud:
        x, y = cloud.popleft()
        x = (x - 1 + MOVES[d][0] * s) % n + 1
        y = (y - 1 + MOVES[d][1] * s) % n + 1
        basket[x][y] += 1
        rained.append((x, y))
    return rained


def water_copy(rained):
    for x, y in rained:
        for k in (2, 4, 6, 8):
            if basket[x + MOVES[k][0]][y + MOVES[k][1]] > 0:
                basket[x][y] += 1


def make_cloud(rained):
    visited = [[False] * (n + 2) for _ in range(n + 2)]
    for x, y in rained:
        visited[x][y] = True
    for x in range(1, n + 1):
        for y in range(1, n + 1):
            if basket[x][y] >= 2 and not visited[x][y]:
                basket[x][y] -= 2
                cloud.append((x, y))


n, m = map(int, input().split())
basket = [[0] * (n + 2)]
for _ in range(n):
    basket.append([0] + list(map(int, input().split())) + [0])
basket.append([0] * (n + 2))
orders = [tuple(map(int, input().split())) for _ in range(m)]
cloud = deque([(n, 1), (n, 2), (n - 1, 1), (n - 1, 2)])

#@ done = 0; print("@", done, basket, sorted(cloud), file=sys.stderr)
for d, s in orders:
    rained = move_and_rain(d, s)
    water_copy(rained)
    make_cloud(rained)
    #@ done += 1; print("@", done, basket, sorted(cloud), file=sys.stderr)
print(sum(sum(line) for line in basket))
