n, low, high = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
seen = [[-1] * n for _ in range(n)]


def fill(i, j, day):
    seen[i][j] = day
    union = [(i, j)]
    for r, c in union:
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= y < n and 0 <= x < n and seen[y][x] != day and low <= abs(a[r][c] - a[y][x]) <= high:
                seen[y][x] = day
                union.append((y, x))
    return union


# A border can only open next to a country that was in a union the day before.
starts = [(i, j) for i in range(n) for j in range(n)]
day = 0
while True:
    moved = []
    for i, j in starts:
        if seen[i][j] == day:
            continue
        union = fill(i, j, day)
        if len(union) > 1:
            average = sum(a[r][c] for r, c in union) // len(union)
            for r, c in union:
                a[r][c] = average
            moved += union
    if not moved:
        break
    starts = moved
    day += 1
print(day)
