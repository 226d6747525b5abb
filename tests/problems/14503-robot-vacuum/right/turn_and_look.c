#include <stdio.h>

int a[50][50];
int dx[4] = {-1, 0, 1, 0}, dy[4] = {0, 1, 0, -1};

int main(void) {
    int n, m, x, y, d, count = 0;
    scanf("%d %d %d %d %d", &n, &m, &x, &y, &d);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &a[i][j]);
    while (1) {
        if (a[x][y] == 0) a[x][y] = 2, count++;
        int dirty = 0;
        for (int i = 0; i < 4; i++) dirty += a[x + dx[i]][y + dy[i]] == 0;
        if (dirty) {
            d = (d + 3) % 4;
            if (a[x + dx[d]][y + dy[d]] == 0) x += dx[d], y += dy[d];
        } else {
            if (a[x - dx[d]][y - dy[d]] == 1) break;
            x -= dx[d], y -= dy[d];
        }
    }
    printf("%d\n", count);
    return 0;
}
