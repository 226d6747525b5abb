import sys
input = sys.stdin.readline

N, L, R = map(int, input().split())
people = []
for _ in range(N):
    people += map(int, input().split())

borders = [(p, p + 1) for p in range(N * N) if p % N != N - 1]
borders += [(p, p + N) for p in range(N * N - N)]


def find(x):
    while parent.setdefault(x, x) != x:
        parent[x] = parent[parent[x]]
        x = parent[x]
    return x


day = 0
#@ print("@", day, people, file=sys.stderr)
while True:
    opened = [(p, q) for p, q in borders if L <= abs(people[p] - people[q]) <= R]
    if not opened:
        break
    parent = {}
    for p, q in opened:
        root = find(p)
        parent[root] = find(q)
    unions = {}
    for p in list(parent):
        unions.setdefault(find(p), []).append(p)
    for members in unions.values():
        avg = sum(people[p] for p in members) // len(members)
        for p in members:
            people[p] = avg
    day += 1
    #@ print("@", day, people, file=sys.stderr)
print(day)
