import sys
from collections import deque

input = sys.stdin.readline

n = int(input())
board = [[0] * n for _ in range(n)]
for _ in range(int(input())):
    a, b = map(int, input().split())
    board[a - 1][b - 1] = 1
turns = {}
for _ in range(int(input())):
    sec, c = input().split()
    turns[int(sec)] = c

dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]
x = y = d = time = 0
snake = deque([(0, 0)])
board[0][0] = 2
while True:
    time += 1
    x += dx[d]
    y += dy[d]
    if x < 0 or y < 0 or x >= n or y >= n or board[x][y] == 2:
        break
    if board[x][y] == 0:  # 사과가 없으면 꼬리를 당긴다
        tx, ty = snake.popleft()
        board[tx][ty] = 0
    board[x][y] = 2
    snake.append((x, y))
    if time in turns:
        d = (d + 1) % 4 if turns[time] == 'D' else (d - 1) % 4
print(time)
