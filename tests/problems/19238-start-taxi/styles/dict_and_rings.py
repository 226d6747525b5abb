import sys

N, M, fuel = map(int, input().split())
roads = set()
for r in range(1, N + 1):
    for c, value in enumerate(input().split(), 1):
        if value == '0':
            roads.add((r, c))
taxi = tuple(map(int, input().split()))
waiting = {}
for _ in range(M):
    a, b, c, d = map(int, input().split())
    waiting[a, b] = (c, d)


def nearest(start, targets):
    ring = [start]
    seen = {start}
    steps = 0
    while ring:
        found = [cell for cell in ring if cell in targets]
        if found:
            return min(found), steps
        outer = []
        for r, c in ring:
            for cell in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
                if cell in roads and cell not in seen:
                    seen.add(cell)
                    outer.append(cell)
        ring = outer
        steps += 1
    print(-1)
    sys.exit()


#@ print("@", 0, taxi, fuel, waiting, file=sys.stderr)
for served in range(M):
    taxi, empty = nearest(taxi, waiting)
    goal = waiting.pop(taxi)
    taxi, ride = nearest(taxi, [goal])
    fuel -= empty + ride
    if fuel < 0:
        print(-1)
        sys.exit()
    fuel += ride * 2
    #@ print("@", served + 1, taxi, fuel, waiting, file=sys.stderr)
print(fuel)
