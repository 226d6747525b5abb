import sys
from collections import deque

N, M = map(int, input().split())
blocks = {}
for r in range(1, N + 1):
    for c, v in enumerate(map(int, input().split()), 1):
        blocks[r, c] = v


def bfs(start):
    group = {start}
    q = deque([start])
    while q:
        r, c = q.popleft()
        for nxt in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if nxt not in group and blocks.get(nxt) in (0, blocks[start]):
                group.add(nxt)
                q.append(nxt)
    return group


def drop():
    for r, c in sorted(blocks, reverse=True):
        if blocks[r, c] == -1:
            continue
        v = blocks.pop((r, c))
        while r < N and (r + 1, c) not in blocks:
            r += 1
        blocks[r, c] = v


answer = 0
#@ step = 0; print("@", step, answer, sorted(blocks.items()), file=sys.stderr)
while True:
    candidates = []
    used = set()
    for pos in sorted(blocks):
        if blocks[pos] > 0 and pos not in used:
            group = bfs(pos)
            used |= group
            rainbows = [p for p in group if blocks[p] == 0]
            if len(group) >= 2:
                candidates.append((len(group), len(rainbows), pos, group))
    if not candidates:
        break
    candidates.sort(reverse=True)
    for pos in candidates[0][3]:
        del blocks[pos]
    answer += candidates[0][0] ** 2
    drop()
    blocks = {(N + 1 - c, r): v for (r, c), v in blocks.items()}
    drop()
    #@ step += 1; print("@", step, answer, sorted(blocks.items()), file=sys.stderr)
print(answer)
