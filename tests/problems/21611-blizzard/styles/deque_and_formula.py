import sys
from collections import deque
from itertools import groupby
input = sys.stdin.readline

N, M = map(int, input().split())
rows = [list(map(int, input().split())) for _ in range(N)]

# Peel the grid from the outside in.
balls = deque()
while rows:
    balls.extendleft(v for v in rows[0] if v)
    rows = list(zip(*rows[1:]))[::-1]

# The cell number k steps from the shark is 4 * k * k + OFFSET[d] * k.
OFFSET = {1: 3, 2: -1, 3: -3, 4: 1}
exploded = {1: 0, 2: 0, 3: 0}


def blizzard(d, s):
    hit = {4 * k * k + OFFSET[d] * k for k in range(1, s + 1)}
    return deque(v for no, v in enumerate(balls, 1) if no not in hit)


def explode():
    left = deque()
    for v, group in groupby(balls):
        same = list(group)
        if len(same) >= 4:
            exploded[v] += len(same)
        else:
            left.extend(same)
    return left


def change():
    result = deque()
    for v, group in groupby(balls):
        if len(result) == N * N - 1:
            break
        result.append(len(list(group)))
        result.append(v)
    return result


#@ print("@", 0, exploded, list(balls), file=sys.stderr)
for turn in range(M):
    d, s = map(int, input().split())
    balls = blizzard(d, s)
    while True:
        before = len(balls)
        balls = explode()
        if len(balls) == before:
            break
    balls = change()
    #@ print("@", turn + 1, exploded, list(balls), file=sys.stderr)
print(exploded[1] + 2 * exploded[2] + 3 * exploded[3])
