from itertools import product

FISH = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]
SHARK = [(-1, 0), (0, -1), (1, 0), (0, 1)]


def target(r, c, d):
    for k in range(8):
        nd = (d - k) % 8
        nr, nc = r + FISH[nd][0], c + FISH[nd][1]
        if 0 <= nr < 4 and 0 <= nc < 4 and smell[nr][nc] < t and (nr, nc) != shark:
            return nr, nc, nd
    return r, c, d


def swim():
    new = [[[] for _ in range(4)] for _ in range(4)]
    for r, c in product(range(4), repeat=2):
        targets = [target(r, c, d) for d in range(8)]
        for d in board[r][c]:
            nr, nc, nd = targets[d]
            new[nr][nc].append(nd)
    return new


def paths():
    for steps in product(SHARK, repeat=3):
        r, c = shark
        cells = []
        for dr, dc in steps:
            r, c = r + dr, c + dc
            cells.append((r, c))
        if all(0 <= r < 4 and 0 <= c < 4 for r, c in cells):
            yield cells


M, S = map(int, input().split())
board = [[[] for _ in range(4)] for _ in range(4)]
for _ in range(M):
    r, c, d = map(int, input().split())
    board[r - 1][c - 1].append(d - 1)
shark = tuple(int(x) - 1 for x in input().split())
smell = [[0] * 4 for _ in range(4)]

for t in range(1, S + 1):
    saved = board
    board = swim()
    best = max(paths(), key=lambda cells: sum(len(board[r][c]) for r, c in set(cells)))
    for r, c in best:
        if board[r][c]:
            board[r][c] = []
            smell[r][c] = t + 2
    shark = best[-1]
    for r, c in product(range(4), repeat=2):
        board[r][c] += saved[r][c]

print(sum(len(cell) for row in board for cell in row))
