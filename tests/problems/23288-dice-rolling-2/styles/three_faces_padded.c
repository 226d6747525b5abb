#include <stdio.h>
#include <string.h>

int N, M, K;
int map[22][22];
int visit[22][22];
int dr[4] = {0, 1, 0, -1};
int dc[4] = {1, 0, -1, 0};
int up = 1, front = 5, right = 3;

int dfs(int r, int c, int num)
{
    if (map[r][c] != num || visit[r][c]) return 0;
    visit[r][c] = 1;
    return 1 + dfs(r + 1, c, num) + dfs(r - 1, c, num) + dfs(r, c + 1, num) + dfs(r, c - 1, num);
}

void roll(int d)
{
    int old = up;
    switch (d) {
    case 0: up = 7 - right; right = old; break;
    case 1: up = 7 - front; front = old; break;
    case 2: up = right; right = 7 - old; break;
    case 3: up = front; front = 7 - old; break;
    }
}

int main(void)
{
    int r = 1, c = 1, d = 0, sum = 0;
    scanf("%d %d %d", &N, &M, &K);
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= M; j++)
            scanf("%d", &map[i][j]);
    //@ int step = 0; fprintf(stderr, "@ 0 %d %d %d %d %d %d %d\n", r, c, d, sum, up, front, right);
    while (K--) {
        if (map[r + dr[d]][c + dc[d]] == 0) d ^= 2;
        r += dr[d];
        c += dc[d];
        roll(d);

        memset(visit, 0, sizeof(visit));
        sum += map[r][c] * dfs(r, c, map[r][c]);

        if (7 - up > map[r][c]) d++;
        if (7 - up < map[r][c]) d--;
        d = (d + 4) % 4;
        //@ fprintf(stderr, "@ %d %d %d %d %d %d %d %d\n", ++step, r, c, d, sum, up, front, right);
    }
    printf("%d\n", sum);
    return 0;
}
