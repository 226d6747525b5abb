R, C, T = map(int, input().split())
a = [v for _ in range(R) for v in map(int, input().split())]
up = a.index(-1) // C
near = [[nx * C + ny for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
         if 0 <= nx < R and 0 <= ny < C and a[nx * C + ny] != -1]
        for x in range(R) for y in range(C)]


def loop(row, edge, step):
    path = [row * C + y for y in range(1, C - 1)]
    path += [x * C + C - 1 for x in range(row, edge, step)]
    path += [edge * C + y for y in range(C - 1, 0, -1)]
    return path + [x * C for x in range(edge, row, -step)]


def second(a):
    b = a[:]
    for i, dust in enumerate(a):
        if dust >= 5:
            part = dust // 5
            for j in near[i]:
                b[j] += part
            b[i] -= part * len(near[i])
    for path in loops:
        carry = 0
        for i in path:
            b[i], carry = carry, b[i]
    return b


loops = [loop(up, 0, -1), loop(up + 1, R - 1, 1)]
for _ in range(T):
    a = second(a)
print(sum(a) + 2)
