from collections import deque

gears = [deque(input().strip()) for _ in range(4)]


def turn(g, d):
    seen[g] = True
    if g > 0 and not seen[g - 1] and gears[g][6] != gears[g - 1][2]:
        turn(g - 1, -d)
    if g < 3 and not seen[g + 1] and gears[g][2] != gears[g + 1][6]:
        turn(g + 1, -d)
    gears[g].rotate(d)


k = int(input())
for _ in range(k):
    g, d = map(int, input().split())
    seen = [False] * 4
    turn(g - 1, d)
print(sum(2 ** i for i in range(4) if gears[i][0] == "1"))
