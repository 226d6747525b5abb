import sys

input = sys.stdin.readline
AXIS = {'U': (0, 0, 1), 'D': (0, 0, -1), 'F': (0, -1, 0),
        'B': (0, 1, 0), 'L': (-1, 0, 0), 'R': (1, 0, 0)}
COLOR = dict(zip('UDFBLR', 'wyrogb'))


def dot(a, b):
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def rotated(v, a, sign):
    cross = (a[1] * v[2] - a[2] * v[1], a[2] * v[0] - a[0] * v[2], a[0] * v[1] - a[1] * v[0])
    k = dot(a, v)
    return tuple(a[i] * k + sign * cross[i] for i in range(3))


def new_cube():
    cube = {}
    for name, a in AXIS.items():
        for p in [(x, y, z) for x in (-1, 0, 1) for y in (-1, 0, 1) for z in (-1, 0, 1)]:
            if dot(p, a) == 1:
                cube[p[0] + a[0], p[1] + a[1], p[2] + a[2]] = COLOR[name]
    return cube


start = new_cube()
moves = {}
for name, a in AXIS.items():
    layer = [p for p in start if dot(p, a) >= 1]
    moves[name + '+'] = [(p, rotated(p, a, -1)) for p in layer]
    moves[name + '-'] = [(p, rotated(p, a, 1)) for p in layer]

#@ step = 0; print("@", 0, sorted(start.items()), file=sys.stderr)
for _ in range(int(input())):
    input()
    cube = start.copy()
    for order in input().split():
        cube.update({to: cube[p] for p, to in moves[order]})
        #@ step += 1; print("@", step, sorted(cube.items()), file=sys.stderr)
    for y in (1, 0, -1):
        print(cube[-1, y, 2] + cube[0, y, 2] + cube[1, y, 2])
