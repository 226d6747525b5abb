import sys


def main():
    rows, cols, _, *rest = map(int, sys.stdin.read().split())
    pool = {}
    for i in range(0, len(rest), 5):
        r, c, s, d, z = rest[i : i + 5]
        pool[(r - 1) * cols + c - 1] = (z, s if d in (2, 3) else -s, d < 3)
    total = 0
    for angler in range(cols):
        for cell in range(angler, rows * cols, cols):
            if cell in pool:
                total += pool.pop(cell)[0]
                break
        arrived = {}
        for cell, (z, v, vertical) in pool.items():
            r, c = divmod(cell, cols)
            span = rows - 1 if vertical else cols - 1
            x = ((r if vertical else c) + v) % (2 * span)
            if x > span:
                x, v = 2 * span - x, -v
            cell = x * cols + c if vertical else r * cols + x
            if cell not in arrived or arrived[cell][0] < z:
                arrived[cell] = (z, v, vertical)
        pool = arrived
    print(total)


main()
