R, C, K = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(R)]
walls = set()
for _ in range(int(input())):
    x, y, t = map(int, input().split())
    x, y = x - 1, y - 1
    other = (x - 1, y) if t == 0 else (x, y + 1)
    walls.add((x, y) + other)
    walls.add(other + (x, y))


def is_open(r, c, nr, nc):
    return 0 <= nr < R and 0 <= nc < C and (r, c, nr, nc) not in walls


cells = [(r, c) for r in range(R) for c in range(C)]
gain = [[0] * C for _ in range(R)]
for hr, hc in cells:
    if 1 <= room[hr][hc] <= 4:
        dr, dc = [(0, 1), (0, -1), (-1, 0), (1, 0)][room[hr][hc] - 1]
        layer = {(hr + dr, hc + dc)}
        for power in range(5, 0, -1):
            starts = set(layer)
            for r, c in layer:
                gain[r][c] += power
                for nr, nc in ((r + dc, c + dr), (r - dc, c - dr)):
                    if is_open(r, c, nr, nc):
                        starts.add((nr, nc))
            layer = {(r + dr, c + dc) for r, c in starts if is_open(r, c, r + dr, c + dc)}

pairs = [(r, c, nr, nc) for r, c in cells for nr, nc in ((r + 1, c), (r, c + 1)) if is_open(r, c, nr, nc)]
temp = [[0] * C for _ in range(R)]
answer = 101
for turn in range(1, 101):
    for r, c in cells:
        temp[r][c] += gain[r][c]
    after = [row[:] for row in temp]
    for r, c, nr, nc in pairs:
        diff = temp[r][c] - temp[nr][nc]
        flow = diff // 4 if diff > 0 else -(-diff // 4)
        after[r][c] -= flow
        after[nr][nc] += flow
    temp = after
    for r, c in cells:
        if (r in (0, R - 1) or c in (0, C - 1)) and temp[r][c] > 0:
            temp[r][c] -= 1
    if all(temp[r][c] >= K for r, c in cells if room[r][c] == 5):
        answer = turn
        break
print(answer)
