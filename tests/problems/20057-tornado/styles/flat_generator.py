import sys


def spiral(n):
    for length in range(1, n):
        if length % 2:
            yield from [(-1, 0)] * length
            yield from [(0, 1)] * length
        else:
            yield from [(1, 0)] * length
            yield from [(0, -1)] * length
    yield from [(-1, 0)] * (n - 1)


def main():
    n, *a = map(int, sys.stdin.read().split())
    spread = [(2, 0, 5), (1, 1, 10), (1, -1, 10), (0, 1, 7), (0, -1, 7),
              (0, 2, 2), (0, -2, 2), (-1, 1, 1), (-1, -1, 1)]
    x = y = n // 2
    before = sum(a)
    #@ step = 0; print("@", 0, x, y, a, file=sys.stderr)
    for dx, dy in spiral(n):
        x, y = x + dx, y + dy
        cur, a[y * n + x] = a[y * n + x], 0
        parts = [(f, s, cur * p // 100) for f, s, p in spread]
        parts.append((1, 0, cur - sum(v for _, _, v in parts)))
        for f, s, v in parts:
            nx = x + dx * f + dy * s
            ny = y + dy * f + dx * s
            if 0 <= nx < n and 0 <= ny < n:
                a[ny * n + nx] += v
        #@ step += 1; print("@", step, x, y, a, file=sys.stderr)
    print(before - sum(a))


if __name__ == "__main__":
    main()
