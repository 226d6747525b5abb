#include <stdio.h>

int n, m, cnt, best = 100;
int a[8][8], seen[8][8], cx[8], cy[8];
int dx[4] = {-1, 0, 1, 0}, dy[4] = {0, 1, 0, -1};
int turns[6] = {0, 4, 2, 4, 4, 1};

void look(int k, int d, int v) {
    int x = cx[k] + dx[d], y = cy[k] + dy[d];
    while (x >= 0 && x < n && y >= 0 && y < m && a[x][y] != 6) {
        seen[x][y] += v;
        x += dx[d], y += dy[d];
    }
}

void watch(int k, int d, int v) {
    int t = a[cx[k]][cy[k]];
    look(k, d, v);
    if (t >= 3) look(k, (d + 1) % 4, v);
    if (t == 2 || t >= 4) look(k, (d + 2) % 4, v);
    if (t == 5) look(k, (d + 3) % 4, v);
}

void dfs(int k) {
    if (k == cnt) {
        int blind = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) blind += a[i][j] == 0 && !seen[i][j];
        if (blind < best) best = blind;
        return;
    }
    for (int d = 0; d < turns[a[cx[k]][cy[k]]]; d++) {
        watch(k, d, 1);
        dfs(k + 1);
        watch(k, d, -1);
    }
}

int main(void) {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            scanf("%d", &a[i][j]);
            if (a[i][j] >= 1 && a[i][j] <= 5) cx[cnt] = i, cy[cnt++] = j;
        }
    dfs(0);
    printf("%d\n", best);
    return 0;
}
