n, m, k = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
food = [[5] * n for _ in range(n)]
trees = []
for _ in range(m):
    x, y, z = map(int, input().split())
    trees.append((z, x - 1, y - 1))

for _ in range(k):
    alive, dead = [], []
    for age, r, c in sorted(trees):
        if food[r][c] >= age:
            food[r][c] -= age
            alive.append((age + 1, r, c))
        else:
            dead.append((age, r, c))
    for age, r, c in dead:
        food[r][c] += age // 2
    trees = []
    for age, r, c in alive:
        trees.append((age, r, c))
        if age % 5 == 0:
            for nr in range(max(r - 1, 0), min(r + 2, n)):
                for nc in range(max(c - 1, 0), min(c + 2, n)):
                    if nr != r or nc != c:
                        trees.append((1, nr, nc))
    for r in range(n):
        for c in range(n):
            food[r][c] += a[r][c]

print(len(trees))
