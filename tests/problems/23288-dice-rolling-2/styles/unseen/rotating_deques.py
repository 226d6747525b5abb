import sys
from collections import deque
from functools import lru_cache
sys.setrecursionlimit(10000)

n, m, k = map(int, input().split())
maps = [[0] * (m + 2)] + [[0] + list(map(int, input().split())) + [0] for _ in range(n)] + [[0] * (m + 2)]
ways = deque([(0, 1), (1, 0), (0, -1), (-1, 0)])
horizontal = deque([1, 3, 6, 4])
vertical = deque([1, 5, 6, 2])


def collect(r, c, group):
    group.add((r, c))
    for nr, nc in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if maps[nr][nc] == maps[r][c] and (nr, nc) not in group:
            collect(nr, nc, group)
    return group


@lru_cache(maxsize=None)
def point(r, c):
    return len(collect(r, c, set())) * maps[r][c]


def play(r, c, left, score):
    #@ print("@", k - left, r, c, score, ways, horizontal, vertical, file=sys.stderr)
    if left == 0:
        return score
    if maps[r + ways[0][0]][c + ways[0][1]] == 0:
        ways.rotate(2)
    dr, dc = ways[0]
    r, c = r + dr, c + dc
    if dc:
        horizontal.rotate(dc)
        vertical[0], vertical[2] = horizontal[0], horizontal[2]
    else:
        vertical.rotate(dr)
        horizontal[0], horizontal[2] = vertical[0], vertical[2]
    if vertical[2] > maps[r][c]:
        ways.rotate(-1)
    elif vertical[2] < maps[r][c]:
        ways.rotate(1)
    return play(r, c, left - 1, score + point(r, c))


print(play(1, 1, k, 0))
