import sys
from collections import deque

input = sys.stdin.readline

N, K = map(int, input().split())
belt = deque(map(int, input().split()))
robot = deque([False] * N)
result = 0
#@ print("@", 0, list(belt), list(robot), file=sys.stderr)

while belt.count(0) < K:
    result += 1
    belt.rotate(1)
    robot.rotate(1)
    robot[-1] = False
    if any(robot):
        for i in range(N - 2, 0, -1):
            if robot[i] and not robot[i + 1] and belt[i + 1] >= 1:
                robot[i], robot[i + 1] = False, True
                belt[i + 1] -= 1
        robot[-1] = False
    if belt[0] > 0:
        robot[0] = True
        belt[0] -= 1
    #@ print("@", result, list(belt), list(robot), file=sys.stderr)

print(result)
