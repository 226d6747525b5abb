import heapq
import sys


class Shark:
    def __init__(self, pos):
        self.pos = pos
        self.level = 2
        self.hunger = 2
        self.time = 0

    def eat(self, pos, dist):
        self.pos = pos
        self.time += dist
        self.hunger -= 1
        if self.hunger == 0:
            self.level += 1
            self.hunger = self.level


def search(shark):
    heap = [(0, *shark.pos)]
    seen = {shark.pos}
    while heap:
        d, y, x = heapq.heappop(heap)
        if (y, x) in fishes and fishes[y, x] < shark.level:
            return (y, x), d
        for p in ((y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1)):
            if p in seen or min(p) < 1 or max(p) > N:
                continue
            if fishes.get(p, 0) > shark.level:
                continue
            seen.add(p)
            heapq.heappush(heap, (d + 1, *p))
    return None


N = int(sys.stdin.readline())
fishes = {}
for r in range(1, N + 1):
    for c, v in enumerate(map(int, sys.stdin.readline().split()), 1):
        if v == 9:
            baby = Shark((r, c))
        elif v:
            fishes[r, c] = v

#@ meals = 0; print("@", 0, vars(baby), fishes, file=sys.stderr)
while fishes:
    found = search(baby)
    if found is None:
        break
    baby.eat(*found)
    del fishes[baby.pos]
    #@ meals += 1; print("@", meals, vars(baby), fishes, file=sys.stderr)
print(baby.time)
