n, m, t = map(int, input().split())
discs = [list(map(int, input().split())) for _ in range(n)]

for _ in range(t):
    x, d, k = map(int, input().split())
    cut = k if d == 1 else m - k
    for i in range(x - 1, n, x):
        discs[i] = discs[i][cut:] + discs[i][:cut]

    same = set()
    for i in range(n):
        for j in range(m):
            if discs[i][j] == 0:
                continue
            if discs[i][j] == discs[i][j - 1]:
                same.update([(i, j), (i, (j - 1) % m)])
            if i > 0 and discs[i][j] == discs[i - 1][j]:
                same.update([(i, j), (i - 1, j)])
    for i, j in same:
        discs[i][j] = 0
    if same:
        continue

    left = [v for disc in discs for v in disc if v]
    if not left:
        break
    avg = sum(left) / len(left)
    for disc in discs:
        for j in range(m):
            if disc[j] > avg:
                disc[j] -= 1
            elif 0 < disc[j] < avg:
                disc[j] += 1

print(sum(map(sum, discs)))
