import sys

data = sys.stdin.read().split()
wheel = [0] + [int(s, 2) for s in data[:4]]
K = int(data[4])
orders = [(int(data[5 + 2 * i]), int(data[6 + 2 * i])) for i in range(K)]


def tooth(w, p):
    return (w >> (7 - p)) & 1


def spin(w, d):
    if d == 1:
        return (w >> 1) | ((w & 1) << 7)
    if d == -1:
        return ((w << 1) & 255) | (w >> 7)
    return w


#@ step = 0; print("@", 0, wheel, file=sys.stderr)
for g, d in orders:
    turn = {g: d}
    for i in range(g, 4):
        if tooth(wheel[i], 2) == tooth(wheel[i + 1], 6):
            break
        turn[i + 1] = -turn[i]
    for i in range(g, 1, -1):
        if tooth(wheel[i], 6) == tooth(wheel[i - 1], 2):
            break
        turn[i - 1] = -turn[i]
    wheel = [spin(w, turn.get(i, 0)) for i, w in enumerate(wheel)]
    #@ step += 1; print("@", step, wheel, file=sys.stderr)

print(sum(tooth(wheel[i], 0) << (i - 1) for i in range(1, 5)))
