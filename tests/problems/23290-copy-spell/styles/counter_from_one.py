import sys
from collections import Counter

dx = [0, 0, -1, -1, -1, 0, 1, 1, 1]
dy = [0, -1, -1, 0, 1, 1, 1, 0, -1]


def in_range(x, y):
    return 1 <= x <= 4 and 1 <= y <= 4


def neighbours(pos):
    x, y = pos
    return [p for p in ((x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1)) if in_range(*p)]


m, s = map(int, sys.stdin.readline().split())
fishes = Counter(tuple(map(int, sys.stdin.readline().split())) for _ in range(m))
shark = tuple(map(int, sys.stdin.readline().split()))
older, newer = set(), set()

#@ print("@", 0, sorted(fishes.items()), shark, sorted(older - newer), sorted(newer), file=sys.stderr)
for turn in range(s):
    blocked = older | newer | {shark}
    after = Counter()
    amount = Counter()
    for (x, y, d), cnt in fishes.items():
        for _ in range(8):
            nx, ny = x + dx[d], y + dy[d]
            if in_range(nx, ny) and (nx, ny) not in blocked:
                x, y = nx, ny
                break
            d = d - 1 if d > 1 else 8
        after[(x, y, d)] += cnt
        amount[(x, y)] += cnt

    most = -1
    for a in neighbours(shark):
        for b in neighbours(a):
            for c in neighbours(b):
                eaten = sum(amount[p] for p in {a, b, c})
                if eaten > most:
                    most, route = eaten, (a, b, c)
    shark = route[2]
    older, newer = newer, {p for p in route if amount[p] > 0}

    for (x, y, d), cnt in after.items():
        if (x, y) not in route:
            fishes[(x, y, d)] += cnt
    #@ print("@", turn + 1, sorted(fishes.items()), shark, sorted(older - newer), sorted(newer), file=sys.stderr)
print(sum(fishes.values()))
