import sys
input = sys.stdin.readline

n, m = map(int, input().split())
r, c, d = map(int, input().split())
graph = [list(map(int, input().split())) for _ in range(n)]
visited = [[0] * m for _ in range(n)]

dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]

visited[r][c] = 1
cnt = 1
#@ step = 0; print("@", 0, r, c, d, cnt, graph, visited, file=sys.stderr)

while True:
    flag = False
    #@ dirty = any(graph[r + a][c + b] == 0 == visited[r + a][c + b] for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0)))
    for _ in range(4):
        d = (d + 3) % 4
        nx = r + dx[d]
        ny = c + dy[d]
        if 0 <= nx < n and 0 <= ny < m and graph[nx][ny] == 0:
            if visited[nx][ny] == 0:
                visited[nx][ny] = 1
                cnt += 1
                r, c = nx, ny
                flag = True
                #@ step += 1; print("@", step, r, c, d, cnt, graph, visited, file=sys.stderr)
                break
        #@ if dirty: step += 1; print("@", step, r, c, d, cnt, graph, visited, file=sys.stderr)
    if not flag:
        if graph[r - dx[d]][c - dy[d]] == 1:
            print(cnt)
            break
        else:
            r, c = r - dx[d], c - dy[d]
            #@ step += 1; print("@", step, r, c, d, cnt, graph, visited, file=sys.stderr)
