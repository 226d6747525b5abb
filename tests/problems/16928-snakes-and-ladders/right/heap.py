import heapq
import sys

n, m, *rest = map(int, sys.stdin.buffer.read().split())
board = list(range(101))
for a, b in zip(rest[::2], rest[1::2]):
    board[a] = b

INF = float('inf')
dist = [INF] * 101
dist[1] = 0
heap = [(0, 1)]
while heap:
    _, cur = heapq.heappop(heap)
    if cur == 100:
        print(dist[100])
        sys.exit(0)
    for nxt in board[cur + 1:cur + 7]:
        if dist[cur] + 1 < dist[nxt]:
            dist[nxt] = dist[cur] + 1
            heapq.heappush(heap, (dist[nxt], nxt))
