# The last tie goes to the rightmost seat. That mirrors the seating, and leaves the answer as it is.
import sys

n = int(input())
lines = [list(map(int, input().split())) for _ in range(n * n)]
likes = {line[0]: line[1:] for line in lines}
room = [[0] * n for _ in range(n)]


def around(r, c):
    cells = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
    return [room[y][x] for y, x in cells if 0 <= y < n and 0 <= x < n]


def friends(pupil, r, c):
    return sum(other in likes[pupil] for other in around(r, c))


#@ print("@", 0, room, file=sys.stderr)
for turn, pupil in enumerate(likes, 1):
    free = [(r, c) for r in range(n) for c in range(n) if room[r][c] == 0]
    r, c = max(free, key=lambda s: (friends(pupil, *s), around(*s).count(0), -s[0], s[1]))
    room[r][c] = pupil
    #@ print("@", turn, room, file=sys.stderr)
print(sum(10 ** friends(room[r][c], r, c) // 10 for r in range(n) for c in range(n)))
