import sys
sys.setrecursionlimit(10 ** 6)

MOVE = {0: (-1, 0), 1: (0, 1), 2: (1, 0), 3: (0, -1)}
LEFT = {0: 3, 1: 0, 2: 1, 3: 2}

N, M = map(int, sys.stdin.readline().split())
sy, sx, sd = map(int, sys.stdin.readline().split())
walls = set()
for i in range(N):
    for j, v in enumerate(sys.stdin.readline().split()):
        if v == '1':
            walls.add((i, j))
cleaned = set()
#@ steps = iter(range(10 ** 9))


def is_dirty(y, x):
    return (y, x) not in walls and (y, x) not in cleaned


def clean(y, x, d):
    cleaned.add((y, x))
    #@ print("@", next(steps), y, x, d, sorted(cleaned), sorted(walls), file=sys.stderr)
    if any(is_dirty(y + dy, x + dx) for dy, dx in MOVE.values()):
        nd = LEFT[d]
        ny, nx = y + MOVE[nd][0], x + MOVE[nd][1]
        if is_dirty(ny, nx):
            clean(ny, nx, nd)
        else:
            clean(y, x, nd)
        return
    back = (d + 2) % 4
    by, bx = y + MOVE[back][0], x + MOVE[back][1]
    if (by, bx) not in walls:
        clean(by, bx, d)


clean(sy, sx, sd)
print(len(cleaned))
