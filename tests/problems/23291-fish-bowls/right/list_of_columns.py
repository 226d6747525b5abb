def roll(fish):
    pile, singles = [[fish[0]]], fish[1:]
    while len(pile[0]) <= len(singles):
        h = len(pile[0])
        pile = [[singles[i]] + [column[i] for column in reversed(pile)] for i in range(h)]
        singles = singles[h:]
    return pile + [[v] for v in singles]


def fold(columns):
    half = len(columns) // 2
    return [low + high[::-1] for low, high in zip(columns[half:], columns[:half][::-1])]


def share_and_line_up(columns):
    after = [column[:] for column in columns]
    for x, column in enumerate(columns):
        for y, v in enumerate(column):
            for nx, ny in ((x + 1, y), (x, y + 1)):
                if nx < len(columns) and ny < len(columns[nx]):
                    diff = v - columns[nx][ny]
                    flow = diff // 5 if diff > 0 else -(-diff // 5)
                    after[x][y] -= flow
                    after[nx][ny] += flow
    return [v for column in after for v in column]


n, k = map(int, input().split())
fish = list(map(int, input().split()))
rounds = 0
while max(fish) - min(fish) > k:
    low = min(fish)
    fish = [v + 1 if v == low else v for v in fish]
    fish = share_and_line_up(roll(fish))
    fish = share_and_line_up(fold(fold([[v] for v in fish])))
    rounds += 1
print(rounds)
