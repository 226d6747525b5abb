#include <stdio.h>
#include <string.h>

int n, m, cnt, best;
int a[8][8], b[8][8], ex[64], ey[64];

void spread(int x, int y) {
    static int dx[4] = {-1, 1, 0, 0}, dy[4] = {0, 0, -1, 1};
    for (int d = 0; d < 4; d++) {
        int nx = x + dx[d], ny = y + dy[d];
        if (nx < 0 || ny < 0 || nx >= n || ny >= m || b[nx][ny] != 0) continue;
        b[nx][ny] = 2;
        spread(nx, ny);
    }
}

int main(void) {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            scanf("%d", &a[i][j]);
            if (a[i][j] == 0) ex[cnt] = i, ey[cnt++] = j;
        }
    for (int p = 0; p < cnt; p++)
        for (int q = p + 1; q < cnt; q++)
            for (int r = q + 1; r < cnt; r++) {
                memcpy(b, a, sizeof a);
                b[ex[p]][ey[p]] = b[ex[q]][ey[q]] = b[ex[r]][ey[r]] = 1;
                for (int i = 0; i < n; i++)
                    for (int j = 0; j < m; j++)
                        if (a[i][j] == 2) spread(i, j);
                int safe = 0;
                for (int e = 0; e < cnt; e++) safe += b[ex[e]][ey[e]] == 0;
                if (safe > best) best = safe;
            }
    printf("%d\n", best);
    return 0;
}
