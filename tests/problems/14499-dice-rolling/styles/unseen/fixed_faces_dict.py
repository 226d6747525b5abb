import sys


def main():
    data = iter(map(int, sys.stdin.read().split()))
    N, M, r, c, K = (next(data) for _ in range(5))
    cells = {(i, j): next(data) for i in range(N) for j in range(M)}
    step_of = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}

    value = {face: 0 for face in range(1, 7)}
    up, north, east = 1, 2, 3
    result = []
    #@ count = 0; print("@", 0, r, c, [value[f] for f in (up, north, east, 7 - up, 7 - north, 7 - east)], cells, file=sys.stderr)
    for order in data:
        #@ count += 1
        dr, dc = step_of[order]
        if (r + dr, c + dc) in cells:
            r += dr
            c += dc
            if order == 1:
                up, east = 7 - east, up
            elif order == 2:
                up, east = east, 7 - up
            elif order == 3:
                up, north = 7 - north, up
            else:
                up, north = north, 7 - up
            if cells[r, c]:
                value[7 - up], cells[r, c] = cells[r, c], 0
            else:
                cells[r, c] = value[7 - up]
            result.append(value[up])
            #@ print("@", count, r, c, [value[f] for f in (up, north, east, 7 - up, 7 - north, 7 - east)], cells, file=sys.stderr)
    print(*result, sep="\n")


main()
