import sys


def swim(pos, speed, length):
    cycle = 2 * (length - 1)
    p = (pos - 1 + speed) % cycle
    if p < length - 1:
        return p + 1, speed
    return cycle - p + 1, -speed


def solve():
    R, C, M = map(int, sys.stdin.readline().split())
    sharks = {}
    for _ in range(M):
        r, c, s, d, z = map(int, sys.stdin.readline().split())
        vr, vc = {1: (-s, 0), 2: (s, 0), 3: (0, s), 4: (0, -s)}[d]
        sharks[(r, c)] = (z, vr, vc)

    caught = []
    #@ print("@", 0, caught, sorted(sharks.items()), file=sys.stderr)
    for man in range(1, C + 1):
        below = [r for r, c in sharks if c == man]
        if below:
            caught.append(sharks.pop((min(below), man))[0])
        moved = {}
        for (r, c), (z, vr, vc) in sharks.items():
            r, vr = swim(r, vr, R)
            c, vc = swim(c, vc, C)
            moved[(r, c)] = max(moved.get((r, c), (0, 0, 0)), (z, vr, vc))
        sharks = moved
        #@ print("@", man, caught, sorted(sharks.items()), file=sys.stderr)
    return sum(caught)


print(solve())
