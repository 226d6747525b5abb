import sys

n, m, k = map(int, input().split())
sea = [list(map(int, input().split())) for _ in range(n)]
directions = [d - 1 for d in map(int, input().split())]
priority = []
for _ in range(m):
    priority.append([[d - 1 for d in map(int, input().split())] for _ in range(4)])
smell = [[[0, 0] for _ in range(n)] for _ in range(n)]
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]


def update_smell():
    for i in range(n):
        for j in range(n):
            if sea[i][j]:
                smell[i][j] = [sea[i][j], k]
            elif smell[i][j][1] > 1:
                smell[i][j][1] -= 1
            else:
                smell[i][j] = [0, 0]


def next_cell(x, y, num):
    for wanted in (0, num):
        for d in priority[num - 1][directions[num - 1]]:
            nx, ny = x + dx[d], y + dy[d]
            if 0 <= nx < n and 0 <= ny < n and smell[nx][ny][0] == wanted:
                directions[num - 1] = d
                return nx, ny


def move():
    new_sea = [[0] * n for _ in range(n)]
    for x in range(n):
        for y in range(n):
            num = sea[x][y]
            if num:
                nx, ny = next_cell(x, y, num)
                if new_sea[nx][ny] == 0 or num < new_sea[nx][ny]:
                    new_sea[nx][ny] = num
    return new_sea


update_smell()
time = 0
#@ show = lambda: print("@", time, sea, smell, [directions[s - 1] for row in sea for s in row if s], file=sys.stderr)
#@ show()
while time < 1000 and max(map(max, sea)) > 1:
    sea = move()
    update_smell()
    time += 1
    #@ show()
print(time if max(map(max, sea)) == 1 else -1)
