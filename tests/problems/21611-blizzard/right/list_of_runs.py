def runs_of(marbles):
    runs = []
    for value in marbles:
        if runs and runs[-1][1] == value:
            runs[-1][0] += 1
        else:
            runs.append([1, value])
    return runs


n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
r = c = n // 2
index = {}
for leg in range(2 * n - 1):
    dr, dc = ((0, -1), (1, 0), (0, 1), (-1, 0))[leg % 4]
    for _ in range(min(leg // 2 + 1, n - 1)):
        r, c = r + dr, c + dc
        index[r, c] = len(index)
marbles = [grid[r][c] for r, c in index if grid[r][c]]

score = 0
for _ in range(m):
    d, s = map(int, input().split())
    dr, dc = ((-1, 0), (1, 0), (0, -1), (0, 1))[d - 1]
    for i in range(s, 0, -1):
        k = index[n // 2 + dr * i, n // 2 + dc * i]
        if k < len(marbles):
            del marbles[k]
    while True:
        runs = runs_of(marbles)
        gained = sum(count * value for count, value in runs if count >= 4)
        if not gained:
            break
        score += gained
        marbles = [value for count, value in runs if count < 4 for _ in range(count)]
    marbles = [x for run in runs for x in run][: n * n - 1]
print(score)
