n, m, k = map(int, input().split())
coins = [list(map(int, input().split())) for _ in range(n)]
steps = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}
row = col = total = 0
for dr, dc in [(0, 0)] + [steps[move] for move in input().split()]:
    if 0 <= row + dr < n and 0 <= col + dc < m:
        row, col = row + dr, col + dc
        total += coins[row][col]
        coins[row][col] = 0
print(total)
