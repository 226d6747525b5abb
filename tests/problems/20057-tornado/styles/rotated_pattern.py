import sys

N = int(input())
sand = [list(map(int, input().split())) for _ in range(N)]


def rotate(p):
    return [list(row) for row in zip(*p)][::-1]


p0 = [[0, 0, 0.02, 0, 0],
      [0, 0.1, 0.07, 0.01, 0],
      [0.05, 0, 0, 0, 0],
      [0, 0.1, 0.07, 0.01, 0],
      [0, 0, 0.02, 0, 0]]
p1 = rotate(p0)
p2 = rotate(p1)
p3 = rotate(p2)
patterns = [p0, p1, p2, p3]
delta = [(0, -1), (1, 0), (0, 1), (-1, 0)]

r = c = N // 2
d = 0
out = 0
visited = [[False] * N for _ in range(N)]
#@ step = 0; print("@", 0, r, c, out, sand, file=sys.stderr)
while (r, c) != (0, 0):
    visited[r][c] = True
    r += delta[d][0]
    c += delta[d][1]
    total = rest = sand[r][c]
    sand[r][c] = 0
    for i in range(5):
        for j in range(5):
            if patterns[d][i][j]:
                amount = int(total * patterns[d][i][j])
                rest -= amount
                if 0 <= r + i - 2 < N and 0 <= c + j - 2 < N:
                    sand[r + i - 2][c + j - 2] += amount
                else:
                    out += amount
    ar, ac = r + delta[d][0], c + delta[d][1]
    if 0 <= ar < N and 0 <= ac < N:
        sand[ar][ac] += rest
    else:
        out += rest
    #@ step += 1; print("@", step, r, c, out, sand, file=sys.stderr)
    nd = (d + 1) % 4
    if not visited[r + delta[nd][0]][c + delta[nd][1]]:
        d = nd
print(out)
