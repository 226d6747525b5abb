import sys
input = sys.stdin.readline


def put(board, cells):
    global score
    down = 0
    while all(r + down < 5 and board[r + down + 1][c] == 0 for r, c in cells):
        down += 1
    for r, c in cells:
        board[r + down][c] = 1
    for r in range(2, 6):
        if sum(board[r]) == 4:
            del board[r]
            board.insert(0, [0] * 4)
            score += 1
    while any(board[1]):
        board.pop()
        board.insert(0, [0] * 4)


green = [[0] * 4 for _ in range(6)]
blue = [[0] * 4 for _ in range(6)]
score = 0
N = int(input())
#@ print("@", 0, score, green, blue, file=sys.stderr)
for turn in range(N):
    t, x, y = map(int, input().split())
    if t == 1:
        put(green, [(0, y)])
        put(blue, [(0, 3 - x)])
    elif t == 2:
        put(green, [(0, y), (0, y + 1)])
        put(blue, [(0, 3 - x), (1, 3 - x)])
    else:
        put(green, [(0, y), (1, y)])
        put(blue, [(0, 3 - x), (0, 2 - x)])
    #@ print("@", turn + 1, score, green, blue, file=sys.stderr)
print(score)
print(sum(map(sum, green)) + sum(map(sum, blue)))
