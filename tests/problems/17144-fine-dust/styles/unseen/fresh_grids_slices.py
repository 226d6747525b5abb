import sys


def diffusion(room):
    new_room = [[0] * C for _ in range(R)]
    new_room[top][0] = new_room[bottom][0] = -1
    for y, line in enumerate(room):
        for x, dust in enumerate(line):
            if dust <= 0:
                continue
            part = dust // 5
            for ny, nx in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
                if 0 <= ny < R and 0 <= nx < C and room[ny][nx] >= 0:
                    new_room[ny][nx] += part
                    dust -= part
            new_room[y][x] += dust
    return new_room


def purify(room):
    result = [line[:] for line in room]
    for y in (top, bottom):
        result[y][1:] = [0] + room[y][1:-1]
    for y in (0, R - 1):
        result[y][:-1] = room[y][1:]
    for y in range(top):
        result[y][-1] = room[y + 1][-1]
    for y in range(1, top):
        result[y][0] = room[y - 1][0]
    for y in range(bottom + 1, R):
        result[y][-1] = room[y - 1][-1]
    for y in range(bottom + 1, R - 1):
        result[y][0] = room[y + 1][0]
    return result


R, C, T = map(int, sys.stdin.readline().split())
A = [[*map(int, sys.stdin.readline().split())] for _ in range(R)]
top, bottom = [y for y in range(R) if A[y][0] == -1]
#@ step = 0; print("@", 0, A, file=sys.stderr)
while T > 0:
    A = diffusion(A)
    #@ step += 1; print("@", step, A, file=sys.stderr)
    A = purify(A)
    #@ step += 1; print("@", step, A, file=sys.stderr)
    T -= 1
print(sum(map(sum, A)) + 2)
