import sys
from functools import lru_cache

sys.setrecursionlimit(10**6)
read = sys.stdin.readline
n, m = map(int, read().split())
jump = {}
for _ in range(n + m):
    a, b = map(int, read().split())
    jump[a] = b


# left번 안에 pos에서 100까지 갈 수 있는가
@lru_cache(maxsize=None)
def can(pos, left):
    if pos == 100:
        return True
    if left == 0:
        return False
    return any(can(jump.get(p, p), left - 1) for p in range(pos + 1, min(pos + 6, 100) + 1))


for answer in range(1, 100):
    if can(1, answer):
        break
print(answer)
