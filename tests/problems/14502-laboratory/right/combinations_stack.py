from itertools import combinations

n, m = map(int, input().split())
a = [v for _ in range(n) for v in map(int, input().split())]
empty = [i for i in range(n * m) if a[i] == 0]
virus = [i for i in range(n * m) if a[i] == 2]
near = [[nx * m + ny for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
         if 0 <= nx < n and 0 <= ny < m] for x in range(n) for y in range(m)]


def safe(walls):
    b = a[:]
    for i in walls:
        b[i] = 1
    stack = virus[:]
    while stack:
        for j in near[stack.pop()]:
            if not b[j]:
                b[j] = 2
                stack.append(j)
    return b.count(0)


print(max(map(safe, combinations(empty, 3))))
