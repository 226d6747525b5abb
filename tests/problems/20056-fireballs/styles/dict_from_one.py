import sys
from collections import defaultdict

DIRS = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]

n, m, k = map(int, sys.stdin.readline().split())
fire = {}
for _ in range(m):
    x, y, mass, speed, way = map(int, sys.stdin.readline().split())
    fire[(x, y)] = [[mass, speed, way]]

#@ print("@", 0, sorted((p, sorted(v)) for p, v in fire.items()), file=sys.stderr)
for turn in range(k):
    moved = defaultdict(list)
    for (x, y), group in fire.items():
        for mass, speed, way in group:
            nx = (x - 1 + DIRS[way][0] * speed) % n + 1
            ny = (y - 1 + DIRS[way][1] * speed) % n + 1
            moved[(nx, ny)].append([mass, speed, way])
    fire = {}
    for pos, group in moved.items():
        if len(group) == 1:
            fire[pos] = group
            continue
        sum_mass = sum_speed = even = 0
        for mass, speed, way in group:
            sum_mass += mass
            sum_speed += speed
            if way % 2 == 0:
                even += 1
        if sum_mass >= 5:
            start = 0 if even in (0, len(group)) else 1
            fire[pos] = [[sum_mass // 5, sum_speed // len(group), w] for w in range(start, 8, 2)]
    #@ print("@", turn + 1, sorted((p, sorted(v)) for p, v in fire.items()), file=sys.stderr)

answer = 0
for group in fire.values():
    for ball in group:
        answer += ball[0]
print(answer)
