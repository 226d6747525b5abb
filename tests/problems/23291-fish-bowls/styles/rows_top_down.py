import sys
input = sys.stdin.readline


def stack_up(bowls):
    block = [[bowls[0]], [bowls[1]]]
    rest = bowls[2:]
    while len(block) <= len(rest):
        height = len(block)
        block = [list(row) for row in zip(*block[::-1])] + [rest[:height]]
        rest = rest[height:]
    return [row + [-1] * len(rest) for row in block[:-1]] + [block[-1] + rest]


def fold_twice(bowls):
    board = [bowls]
    for _ in range(2):
        half = len(board[0]) // 2
        top = [row[:half][::-1] for row in reversed(board)]
        board = top + [row[half:] for row in board]
    return board


def adjust(board):
    R, C = len(board), len(board[0])
    new = [row[:] for row in board]
    for r in range(R):
        for c in range(C):
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= nr < R and 0 <= nc < C and board[r][c] > board[nr][nc] != -1:
                    d = (board[r][c] - board[nr][nc]) // 5
                    new[r][c] -= d
                    new[nr][nc] += d
    return new


def flatten(board):
    return [v for column in zip(*board) for v in reversed(column) if v != -1]


N, K = map(int, input().split())
bowls = list(map(int, input().split()))
answer = 0
#@ print("@", 0, bowls, file=sys.stderr)
while max(bowls) - min(bowls) > K:
    smallest = min(bowls)
    for i in range(N):
        if bowls[i] == smallest:
            bowls[i] += 1
    bowls = flatten(adjust(stack_up(bowls)))
    bowls = flatten(adjust(fold_twice(bowls)))
    answer += 1
    #@ print("@", answer, bowls, file=sys.stderr)
print(answer)
