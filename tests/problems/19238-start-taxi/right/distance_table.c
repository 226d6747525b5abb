#include <stdio.h>
#include <string.h>

int N, M, fuel;
int wall[21][21], who[21][21], dist[21][21];
int goalR[401], goalC[401];
int qr[400], qc[400], tail;
int dr[] = {-1, 0, 0, 1}, dc[] = {0, -1, 1, 0};

void bfs(int r, int c) {
    memset(dist, -1, sizeof dist);
    dist[r][c] = 0;
    qr[0] = r, qc[0] = c, tail = 1;
    for (int head = 0; head < tail; head++)
        for (int d = 0; d < 4; d++) {
            int nr = qr[head] + dr[d], nc = qc[head] + dc[d];
            if (nr < 1 || nr > N || nc < 1 || nc > N) continue;
            if (wall[nr][nc] == 1 || dist[nr][nc] != -1) continue;
            dist[nr][nc] = dist[qr[head]][qc[head]] + 1;
            qr[tail] = nr, qc[tail++] = nc;
        }
}

int solve(int r, int c) {
    for (int done = 0; done < M; done++) {
        bfs(r, c);
        int a = 9999;
        for (int i = 1; i <= N; i++)
            for (int j = 1; j <= N; j++)
                if (who[i][j] > 0 && dist[i][j] != -1 && dist[i][j] < a) a = dist[i][j], r = i, c = j;
        if (a == 9999 || fuel < a) return -1;
        fuel -= a;
        int p = who[r][c];
        who[r][c] = 0;
        bfs(r, c);
        r = goalR[p], c = goalC[p];
        int b = dist[r][c];
        if (b == -1) return -1;
        fuel -= b;
        if (fuel < 0) return -1;
        fuel += 2 * b;
    }
    return fuel;
}

int main(void) {
    int tr, tc;
    scanf("%d %d %d", &N, &M, &fuel);
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= N; j++) scanf("%d", &wall[i][j]);
    scanf("%d %d", &tr, &tc);
    for (int p = 1; p <= M; p++) {
        int r, c;
        scanf("%d %d %d %d", &r, &c, &goalR[p], &goalC[p]);
        who[r][c] = p;
    }
    printf("%d\n", solve(tr, tc));
    return 0;
}
