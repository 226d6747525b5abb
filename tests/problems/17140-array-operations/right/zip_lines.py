def rewrite(lines):
    result = []
    for line in lines:
        count = [0] * 101
        for v in line:
            count[v] += 1
        new = []
        for times, v in sorted((count[v], v) for v in set(line) if v):
            new += [v, times]
        result.append(new[:100])
    longest = max(map(len, result))
    return [line + [0] * (longest - len(line)) for line in result]


r, c, k = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(3)]
for t in range(101):
    if r <= len(a) and c <= len(a[0]) and a[r - 1][c - 1] == k:
        print(t)
        break
    if len(a) >= len(a[0]):
        a = rewrite(a)
    else:
        a = list(zip(*rewrite(zip(*a))))
else:
    print(-1)
