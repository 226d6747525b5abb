import sys

sys.setrecursionlimit(10000)


def turn(grid, s):
    result = []
    for top in range(0, side, s):
        columns = list(zip(*grid[top : top + s][::-1]))
        for i in range(s):
            result.append([v for column in columns[i::s] for v in column])
    return result


def melt(grid):
    rows = [[0] * side] + grid + [[0] * side]
    return [
        [
            v if not v or (u and d and (l or r)) or (l and r and (u or d)) else v - 1
            for v, u, d, l, r in zip(row, up, down, [0] + row, row[1:] + [0])
        ]
        for up, row, down in zip(rows, grid, rows[2:])
    ]


def dfs(r, c):
    ice[r][c] = 0
    size = 1
    for nr, nc in ((r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c)):
        if 0 <= nr < side and 0 <= nc < side and ice[nr][nc]:
            size += dfs(nr, nc)
    return size


n, q = map(int, input().split())
side = 2**n
ice = [list(map(int, input().split())) for _ in range(side)]
for level in map(int, input().split()):
    ice = melt(turn(ice, 2**level))
print(sum(map(sum, ice)))
best = 0
for r in range(side):
    for c in range(side):
        if ice[r][c]:
            best = max(best, dfs(r, c))
print(best)
