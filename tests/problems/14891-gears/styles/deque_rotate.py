import sys
from collections import deque


def left(idx, d):
    if idx < 0:
        return
    if gears[idx][2] != gears[idx + 1][6]:
        left(idx - 1, -d)
        gears[idx].rotate(d)


def right(idx, d):
    if idx > 3:
        return
    if gears[idx - 1][2] != gears[idx][6]:
        right(idx + 1, -d)
        gears[idx].rotate(d)


gears = [deque(map(int, input().strip())) for _ in range(4)]
k = int(input())
#@ print("@", 0, gears, file=sys.stderr)
for _ in range(k):
    num, direction = map(int, sys.stdin.readline().split())
    num -= 1
    left(num - 1, -direction)
    right(num + 1, -direction)
    gears[num].rotate(direction)
    #@ print("@", _ + 1, gears, file=sys.stderr)

score = 0
for i in range(4):
    if gears[i][0] == 1:
        score += 2 ** i
print(score)
