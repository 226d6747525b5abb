from collections import deque

n, m = map(int, input().split())
board = [input().strip() for _ in range(n)]
for i in range(n):
    for j in range(m):
        if board[i][j] == "R":
            red = (i, j)
        if board[i][j] == "B":
            blue = (i, j)


def roll(x, y, dx, dy):
    steps = 0
    while board[x + dx][y + dy] != "#" and board[x][y] != "O":
        x += dx
        y += dy
        steps += 1
    return x, y, steps


def bfs():
    queue = deque([(red, blue, 0)])
    seen = {(red, blue)}
    while queue:
        r, b, tilts = queue.popleft()
        if tilts >= 10:
            break
        for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            rx, ry, rs = roll(*r, dx, dy)
            bx, by, bs = roll(*b, dx, dy)
            if board[bx][by] == "O":
                continue
            if board[rx][ry] == "O":
                return tilts + 1
            if (rx, ry) == (bx, by):
                if rs > bs:
                    rx, ry = rx - dx, ry - dy
                else:
                    bx, by = bx - dx, by - dy
            state = ((rx, ry), (bx, by))
            if state not in seen:
                seen.add(state)
                queue.append((*state, tilts + 1))
    return -1


print(bfs())
