n, m = map(int, input().split())
board = list(range(101))
for _ in range(n + m):
    a, b = map(int, input().split())
    board[a] = b

pos = 1
count = 0
while pos != 100:
    pos = max(board[pos + 1:pos + 7])
    count += 1
print(count)
