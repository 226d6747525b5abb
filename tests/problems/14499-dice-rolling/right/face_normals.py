import sys

sys.setrecursionlimit(5000)
n, m, x, y, k, *rest = map(int, open(0).read().split())
grid = {(i, j): rest[i * m + j] for i in range(n) for j in range(m)}
orders = rest[n * m:]
STEP = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}
UP, DOWN = (0, 0, 1), (0, 0, -1)


def tip(v, dr, dc):
    r, c, z = v
    return (z * dr, c, -r * dr) if dr else (r, z * dc, -c * dc)


def run(i, pos, faces):
    if i == k:
        sys.exit()
    dr, dc = STEP[orders[i]]
    to = (pos[0] + dr, pos[1] + dc)
    if to in grid:
        pos = to
        faces = {tip(v, dr, dc): num for v, num in faces.items()}
        if grid[pos]:
            faces[DOWN], grid[pos] = grid[pos], 0
        else:
            grid[pos] = faces.get(DOWN, 0)
        print(faces.get(UP, 0))
    run(i + 1, pos, faces)


run(0, (x, y), {})
