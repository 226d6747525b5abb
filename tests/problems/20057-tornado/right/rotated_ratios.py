import sys

input = sys.stdin.readline
n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]

ratios = [(-1, 1, 0.01), (1, 1, 0.01), (-2, 0, 0.02), (2, 0, 0.02), (-1, 0, 0.07),
          (1, 0, 0.07), (-1, -1, 0.1), (1, -1, 0.1), (0, -2, 0.05)]
legs = [length for length in range(1, n) for _ in range(2)] + [n - 1]


def solve(ratios):
    r = c = n // 2
    dr, dc = 0, -1
    out = 0
    for length in legs:
        for _ in range(length):
            r += dr
            c += dc
            sand = board[r][c]
            board[r][c] = 0
            alpha = sand
            for a, b, ratio in ratios:
                moved = int(sand * ratio)
                alpha -= moved
                if 0 <= r + a < n and 0 <= c + b < n:
                    board[r + a][c + b] += moved
                else:
                    out += moved
            if 0 <= r + dr < n and 0 <= c + dc < n:
                board[r + dr][c + dc] += alpha
            else:
                out += alpha
        dr, dc = -dc, dr
        ratios = [(-b, a, ratio) for a, b, ratio in ratios]
    return out


print(solve(ratios))
