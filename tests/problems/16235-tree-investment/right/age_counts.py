n, m, k = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
food = [[5] * n for _ in range(n)]
trees = [[{} for _ in range(n)] for _ in range(n)]
for _ in range(m):
    x, y, z = map(int, input().split())
    trees[x - 1][y - 1][z] = 1

for _ in range(k):
    parents = []
    for r in range(n):
        for c in range(n):
            grown = {}
            left = food[r][c]
            back = breeding = 0
            for age, count in sorted(trees[r][c].items()):
                fed = min(count, left // age)
                left -= fed * age
                back += (count - fed) * (age // 2)
                if fed:
                    grown[age + 1] = fed
                    if (age + 1) % 5 == 0:
                        breeding += fed
            trees[r][c] = grown
            food[r][c] = left + back + a[r][c]
            if breeding:
                parents.append((r, c, breeding))
    for r, c, count in parents:
        for nr in range(max(r - 1, 0), min(r + 2, n)):
            for nc in range(max(c - 1, 0), min(c + 2, n)):
                if nr != r or nc != c:
                    trees[nr][nc][1] = trees[nr][nc].get(1, 0) + count

print(sum(sum(cell.values()) for row in trees for cell in row))
