import sys

sys.setrecursionlimit(10**5)
it = iter(open(0).read().split())
n = int(next(it))
apples = {(int(next(it)), int(next(it))) for _ in range(int(next(it)))}
turn = [''] * 10001
for _ in range(int(next(it))):
    x = int(next(it))
    turn[x] = next(it)
body = [(1, 1)]


def go(t, dr, dc):
    r, c = body[0][0] + dr, body[0][1] + dc
    if not (1 <= r <= n and 1 <= c <= n) or (r, c) in body:
        return t
    body.insert(0, (r, c))
    if (r, c) in apples:
        apples.discard((r, c))
    else:
        body.pop()
    if turn[t] == 'L':
        dr, dc = -dc, dr
    elif turn[t] == 'D':
        dr, dc = dc, -dr
    return go(t + 1, dr, dc)


print(go(1, 0, 1))
