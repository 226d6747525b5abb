from collections import deque

n, m = map(int, input().split())
사다리 = dict(map(int, input().split()) for _ in range(n))
뱀 = dict(map(int, input().split()) for _ in range(m))

visited = [False] * 101
q = deque([(1, 0)])
while q:
    now, cnt = q.popleft()
    if now == 100:
        print(cnt)
        break
    for dice in range(1, 7):
        nxt = now + dice
        if nxt > 100:
            continue
        if nxt in 사다리:
            nxt = 사다리[nxt]
        elif nxt in 뱀:
            nxt = 뱀[nxt]
        if not visited[nxt]:
            visited[nxt] = True
            q.append((nxt, cnt + 1))
