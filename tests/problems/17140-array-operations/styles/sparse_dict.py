import sys
from collections import Counter, defaultdict
input = sys.stdin.readline


def operate(cells, axis):
    groups = defaultdict(Counter)
    for pos, number in cells.items():
        groups[pos[axis]][number] += 1
    result = {}
    for line, counter in groups.items():
        pairs = sorted(counter.items(), key=lambda p: (p[1], p[0]))[:50]
        flat = [x for pair in pairs for x in pair]
        for place, number in enumerate(flat, 1):
            result[(line, place) if axis == 0 else (place, line)] = number
    return result


r, c, k = map(int, input().split())
cells = {}
for i in range(1, 4):
    for j, number in enumerate(map(int, input().split()), 1):
        cells[i, j] = number

time = 0
#@ print("@", 0, sorted(cells.items()), file=sys.stderr)
while cells.get((r, c)) != k and time < 100:
    rows = max(i for i, j in cells)
    cols = max(j for i, j in cells)
    cells = operate(cells, 0 if rows >= cols else 1)
    time += 1
    #@ print("@", time, sorted(cells.items()), file=sys.stderr)
print(time if cells.get((r, c)) == k else -1)
