n, m = map(int, input().split())
jumps = [tuple(map(int, input().split())) for _ in range(n + m)]

# 사다리와 뱀의 끝만 정점으로 두고, 그 사이는 6칸씩 간다
dist = {1: 0}
for _ in jumps:
    for pos, cost in list(dist.items()):
        for a, b in jumps:
            if a > pos:
                dist[b] = min(dist.get(b, 999), cost + (a - pos + 5) // 6)
print(min(cost + (100 - pos + 5) // 6 for pos, cost in dist.items()))
