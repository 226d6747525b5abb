dr = [0, -1, -1, -1, 0, 1, 1, 1]
dc = [-1, -1, 0, 1, 1, 1, 0, -1]

N, M = map(int, input().split())
A = [list(map(int, input().split())) for _ in range(N)]
clouds = [(N - 1, 0), (N - 1, 1), (N - 2, 0), (N - 2, 1)]

for _ in range(M):
    d, s = map(int, input().split())
    wet = set()
    for r, c in clouds:
        r = (r + dr[d - 1] * s) % N
        c = (c + dc[d - 1] * s) % N
        A[r][c] += 1
        wet.add((r, c))
    for r, c in wet:
        for nr in (r - 1, r + 1):
            for nc in (c - 1, c + 1):
                if 0 <= nr < N and 0 <= nc < N and A[nr][nc] > 0:
                    A[r][c] += 1
    clouds = []
    for r in range(N):
        for c in range(N):
            if (r, c) not in wet and A[r][c] >= 2:
                A[r][c] -= 2
                clouds.append((r, c))

print(sum(map(sum, A)))
