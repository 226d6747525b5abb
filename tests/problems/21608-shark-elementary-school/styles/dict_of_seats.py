import sys

input = sys.stdin.readline

N = int(input())
favorite = {}
for _ in range(N * N):
    numbers = list(map(int, input().split()))
    favorite[numbers[0]] = set(numbers[1:])

seated = {}
empty = {(r, c) for r in range(1, N + 1) for c in range(1, N + 1)}


def neighbors(pos):
    r, c = pos
    return [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]


def count_like(student, pos):
    return sum(seated.get(p) in favorite[student] for p in neighbors(pos))


def priority(student, pos):
    blank = sum(p in empty for p in neighbors(pos))
    return (-count_like(student, pos), -blank, pos[0], pos[1])


#@ print("@", 0, sorted(seated.items()), file=sys.stderr)
for student in favorite:
    best = min(empty, key=lambda pos: priority(student, pos))
    empty.remove(best)
    seated[best] = student
    #@ print("@", len(seated), sorted(seated.items()), file=sys.stderr)

total = 0
for pos, student in seated.items():
    total += 10 ** count_like(student, pos) // 10
#@ print("@", N * N + 1, total, file=sys.stderr)
print(total)
