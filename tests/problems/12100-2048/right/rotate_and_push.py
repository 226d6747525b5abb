n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]


def push(row):
    tiles = [v for v in row if v]
    out = []
    held = 0
    for v in tiles:
        if v == held:
            out[-1] = v * 2
            held = 0
        else:
            out.append(v)
            held = v
    return out + [0] * (n - len(out))


def rotate(board):
    return list(zip(*board[::-1]))


def play(board, left):
    best = max(map(max, board))
    if left == 0:
        return best
    for _ in range(4):
        moved = [push(row) for row in board]
        best = max(best, play(moved, left - 1))
        board = rotate(board)
    return best


print(play(start, 5))
