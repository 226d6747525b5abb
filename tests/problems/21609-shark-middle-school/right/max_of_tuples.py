n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]


def groups():
    done = set()
    for i in range(n):
        for j in range(n):
            color = board[i][j]
            if color is None or color <= 0 or (i, j) in done:
                continue
            cells, stack = {(i, j)}, [(i, j)]
            while stack:
                r, c = stack.pop()
                for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    if 0 <= y < n and 0 <= x < n and (y, x) not in cells and board[y][x] in (0, color):
                        cells.add((y, x))
                        stack.append((y, x))
            done |= cells
            if len(cells) > 1:
                yield len(cells), sum(board[r][c] == 0 for r, c in cells), i, j, cells


def gravity():
    for c in range(n):
        floor = n - 1
        for r in range(n - 1, -1, -1):
            block = board[r][c]
            if block == -1:
                floor = r - 1
            elif block is not None:
                board[r][c] = None
                board[floor][c] = block
                floor -= 1


score = 0
while True:
    best = max(groups(), default=None)
    if best is None:
        break
    score += best[0] ** 2
    for r, c in best[4]:
        board[r][c] = None
    gravity()
    board = [list(row) for row in zip(*board)][::-1]
    gravity()
print(score)
