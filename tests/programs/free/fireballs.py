DR = [-1, -1, 0, 1, 1, 1, 0, -1]
DC = [0, 1, 1, 1, 0, -1, -1, -1]
n, m, k = map(int, input().split())
balls = []
for _ in range(m):
    r, c, mass, s, d = map(int, input().split())
    balls.append((r - 1, c - 1, mass, s, d))
for _ in range(k):
    cells = [[[] for _ in range(n)] for _ in range(n)]
    weight = [[0] * n for _ in range(n)]
    for r, c, mass, s, d in balls:
        r, c = (r + DR[d] * s) % n, (c + DC[d] * s) % n
        cells[r][c].append((s, d))
        weight[r][c] += mass
    balls = []
    for r in range(n):
        for c in range(n):
            here = cells[r][c]
            if len(here) == 1:
                balls.append((r, c, weight[r][c], *here[0]))
            elif here and weight[r][c] >= 5:
                speed = sum(s for s, _ in here) // len(here)
                first = len({d % 2 for _, d in here}) - 1
                for d in range(first, 8, 2):
                    balls.append((r, c, weight[r][c] // 5, speed, d))
print(sum(ball[2] for ball in balls))
