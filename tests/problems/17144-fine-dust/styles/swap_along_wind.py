import sys
input = sys.stdin.readline

r, c, t = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(r)]

up = down = -1
for i in range(r):
    if arr[i][0] == -1:
        up = i
        down = i + 1
        break


def spread():
    dx = [-1, 0, 0, 1]
    dy = [0, -1, 1, 0]
    tmp_arr = [[0] * c for _ in range(r)]
    for i in range(r):
        for j in range(c):
            if arr[i][j] > 0:
                tmp = 0
                for k in range(4):
                    nx = i + dx[k]
                    ny = j + dy[k]
                    if 0 <= nx < r and 0 <= ny < c and arr[nx][ny] != -1:
                        tmp_arr[nx][ny] += arr[i][j] // 5
                        tmp += arr[i][j] // 5
                arr[i][j] -= tmp
    for i in range(r):
        for j in range(c):
            arr[i][j] += tmp_arr[i][j]


def blow(start, dx):
    dy = [1, 0, -1, 0]
    direct = 0
    before = 0
    x, y = start, 1
    while not (x == start and y == 0):
        nx = x + dx[direct]
        ny = y + dy[direct]
        if nx < 0 or nx >= r or ny < 0 or ny >= c:
            direct += 1
            continue
        arr[x][y], before = before, arr[x][y]
        x, y = nx, ny


#@ print("@", 0, arr, file=sys.stderr)
for sec in range(t):
    spread()
    #@ print("@", 2 * sec + 1, arr, file=sys.stderr)
    blow(up, [0, -1, 0, 1])
    blow(down, [0, 1, 0, -1])
    #@ print("@", 2 * sec + 2, arr, file=sys.stderr)

answer = 0
for i in range(r):
    for j in range(c):
        if arr[i][j] > 0:
            answer += arr[i][j]
print(answer)
