import sys
from collections import defaultdict, deque
input = sys.stdin.readline

AROUND = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


def spring_and_summer(pos):
    have = soil[pos]
    compost = 0
    survivors = deque()
    for age, count in forest[pos]:
        if age * count <= have:
            have -= age * count
            survivors.append((age + 1, count))
        else:
            eat = have // age
            have -= age * eat
            compost += age // 2 * (count - eat)
            if eat > 0:
                survivors.append((age + 1, eat))
    forest[pos] = survivors
    soil[pos] = have + compost


def autumn():
    seeds = defaultdict(int)
    for (x, y), groups in forest.items():
        parents = sum(count for age, count in groups if age % 5 == 0)
        if parents:
            for dx, dy in AROUND:
                seeds[x + dx, y + dy] += parents
    for pos, count in seeds.items():
        if pos in forest:
            forest[pos].appendleft((1, count))


N, M, K = map(int, input().split())
robot, soil, forest = {}, {}, {}
for x in range(1, N + 1):
    for y, amount in enumerate(map(int, input().split()), 1):
        robot[x, y] = amount
        soil[x, y] = 5
        forest[x, y] = deque()
for _ in range(M):
    x, y, z = map(int, input().split())
    forest[x, y].append((z, 1))

#@ print("@", 0, soil, forest, file=sys.stderr)
for year in range(K):
    for pos in soil:
        spring_and_summer(pos)
    autumn()
    for pos in soil:
        soil[pos] += robot[pos]
    #@ print("@", year + 1, soil, forest, file=sys.stderr)
print(sum(count for groups in forest.values() for _, count in groups))
