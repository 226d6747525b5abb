import sys
from collections import Counter, deque
input = sys.stdin.readline

WAYS = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}


def wind(start, way):
    sides = (3, 4) if way <= 2 else (1, 2)
    first = links[start][way]
    power = {first: 5}
    q = deque([first])
    while q:
        now = q.popleft()
        if power[now] == 1:
            break
        for via in [now] + [links[now][s] for s in sides if s in links[now]]:
            nxt = links[via].get(way)
            if nxt and nxt not in power:
                power[nxt] = power[now] - 1
                q.append(nxt)
    return power


def control():
    result = dict(heat)
    for pos, here in heat.items():
        for near in links[pos].values():
            if here > heat[near]:
                amount = (here - heat[near]) // 4
                result[pos] -= amount
                result[near] += amount
    return result


R, C, K = map(int, input().split())
heat, heaters, targets = {}, [], []
for x in range(1, R + 1):
    for y, v in enumerate(map(int, input().split()), 1):
        heat[x, y] = 0
        if v == 5:
            targets.append((x, y))
        elif v:
            heaters.append(((x, y), v))
links = {(x, y): {d: (x + dx, y + dy) for d, (dx, dy) in WAYS.items() if (x + dx, y + dy) in heat} for x, y in heat}
for _ in range(int(input())):
    x, y, t = map(int, input().split())
    if t == 0:
        del links[x, y][3], links[x - 1, y][4]
    else:
        del links[x, y][1], links[x, y + 1][2]

warmth = Counter()
for pos, way in heaters:
    warmth.update(wind(pos, way))
rim = [(x, y) for x, y in heat if x in (1, R) or y in (1, C)]

chocolate = 0
#@ print("@", 0, heat, file=sys.stderr)
while chocolate < 100:
    for pos, amount in warmth.items():
        heat[pos] += amount
    heat = control()
    for pos in rim:
        heat[pos] = max(0, heat[pos] - 1)
    chocolate += 1
    #@ print("@", chocolate, heat, file=sys.stderr)
    if min(heat[pos] for pos in targets) >= K:
        print(chocolate)
        break
else:
    print(101)
