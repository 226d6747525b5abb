n = int(input())
room = [[0] * n for _ in range(n)]
likes = [[] for _ in range(n * n + 1)]


def around(r, c):
    cells = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
    return [room[y][x] for y, x in cells if 0 <= y < n and 0 <= x < n]


for _ in range(n * n):
    who, *friends = map(int, input().split())
    likes[who] = friends
    candidates = []
    for r in range(n):
        for c in range(n):
            if room[r][c] == 0:
                near = around(r, c)
                liked = sum(v in friends for v in near)
                candidates.append((-liked, -near.count(0), r, c))
    candidates.sort()
    _, _, r, c = candidates[0]
    room[r][c] = who

answer = 0
for r in range(n):
    for c in range(n):
        k = sum(v in likes[room[r][c]] for v in around(r, c))
        if k > 0:
            answer += 10 ** (k - 1)
print(answer)
