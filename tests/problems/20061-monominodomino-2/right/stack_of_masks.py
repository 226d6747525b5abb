import sys


def play(stack, pieces):
    # The far line comes first, and each line is a mask of four bits.
    level = len(stack)
    while level > 0 and not stack[level - 1] & pieces[0]:
        level -= 1
    for i, mask in enumerate(pieces, level):
        if i == len(stack):
            stack.append(0)
        stack[i] |= mask
    points = stack.count(15)
    stack[:] = [line for line in stack if line != 15][-4:]
    return points


green, blue = [], []
score = 0
for _ in range(int(sys.stdin.readline())):
    t, x, y = map(int, sys.stdin.readline().split())
    score += play(green, [3 << y] if t == 2 else [1 << y] * (2 if t == 3 else 1))
    score += play(blue, [3 << x] if t == 3 else [1 << x] * (2 if t == 2 else 1))
print(score)
print(sum(bin(line).count("1") for line in green + blue))
