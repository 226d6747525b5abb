#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int N, L, R, a[50][50], group[50][50];
int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
int q[10001], list[10001], cnt, sum;

int bfs(int sr, int sc, int id) {
    int head = 0, tail = 0;
    sum = 0;
    cnt = 0;
    q[tail++] = sr * 50 + sc;
    group[sr][sc] = id;
    while (head < tail) {
        int r = q[head] / 50, c = q[head] % 50;
        list[cnt++] = q[head++];
        sum += a[r][c];
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nr >= N || nc < 0 || nc >= N) continue;
            if (group[nr][nc]) continue;
            int diff = abs(a[r][c] - a[nr][nc]);
            if (L <= diff && diff <= R) {
                group[nr][nc] = id;
                q[tail++] = nr * 50 + nc;
            }
        }
    }
    if (tail == 1) return 0;
    for (int i = 0; i < cnt; i++) a[list[i] / 50][list[i] % 50] = sum / cnt;
    return 1;
}

int main(void) {
    scanf("%d %d %d", &N, &L, &R);
    for (int r = 0; r < N; r++)
        for (int c = 0; c < N; c++) scanf("%d", &a[r][c]);
    int days = 0;
    while (1) {
        int unions = 0, id = 0;
        memset(group, 0, sizeof group);
        for (int r = 0; r < N; r++)
            for (int c = 0; c < N; c++)
                if (!group[r][c]) unions += bfs(r, c, ++id);
        if (unions == 0) break;
        days++;
    }
    printf("%d\n", days);
}
