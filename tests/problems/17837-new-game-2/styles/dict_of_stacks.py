import sys
from collections import defaultdict

STEP = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}
OPPOSITE = {1: 2, 2: 1, 3: 4, 4: 3}

N, K = map(int, input().split())
color = {}
for r in range(1, N + 1):
    for c, value in enumerate(map(int, input().split()), 1):
        color[r, c] = value

stacks = defaultdict(list)
where = {}
facing = {}
for num in range(1, K + 1):
    r, c, d = map(int, input().split())
    where[num] = (r, c)
    facing[num] = d
    stacks[r, c].append(num)


def ahead(num):
    r, c = where[num]
    dr, dc = STEP[facing[num]]
    return r + dr, c + dc


def act(num):
    if color.get(ahead(num), 2) == 2:
        facing[num] = OPPOSITE[facing[num]]
    here, there = where[num], ahead(num)
    if color.get(there, 2) == 2:
        return 0
    cut = stacks[here].index(num)
    moving = stacks[here][cut:]
    stacks[here] = stacks[here][:cut]
    if color[there] == 1:
        moving = moving[::-1]
    stacks[there].extend(moving)
    for other in moving:
        where[other] = there
    return len(stacks[there])


#@ show = lambda k: print("@", k, where, facing, sorted(s for s in stacks.items() if s[1]), file=sys.stderr)
#@ show(0)
for turn in range(1, 1001):
    for num in range(1, K + 1):
        height = act(num)
        #@ show((turn - 1) * K + num)
        if height >= 4:
            print(turn)
            sys.exit()
print(-1)
