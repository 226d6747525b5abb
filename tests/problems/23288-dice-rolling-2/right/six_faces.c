#include <stdio.h>
#include <string.h>

int n, m, k, a[20][20], seen[20][20];
int dx[4] = {0, 1, 0, -1}, dy[4] = {1, 0, -1, 0};
int top = 1, bottom = 6, north = 2, south = 5, east = 3, west = 4;

int inside(int x, int y) { return x >= 0 && x < n && y >= 0 && y < m; }

int dfs(int x, int y) {
    int size = 1;
    seen[x][y] = 1;
    for (int i = 0; i < 4; i++) {
        int nx = x + dx[i], ny = y + dy[i];
        if (inside(nx, ny) && !seen[nx][ny] && a[nx][ny] == a[x][y]) size += dfs(nx, ny);
    }
    return size;
}

void roll(int d) {
    int t = top;
    if (d == 0) top = west, west = bottom, bottom = east, east = t;
    if (d == 1) top = north, north = bottom, bottom = south, south = t;
    if (d == 2) top = east, east = bottom, bottom = west, west = t;
    if (d == 3) top = south, south = bottom, bottom = north, north = t;
}

int main(void) {
    int x = 0, y = 0, d = 0;
    int score = 0;
    scanf("%d %d %d", &n, &m, &k);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &a[i][j]);
    while (k--) {
        if (!inside(x + dx[d], y + dy[d])) d = (d + 2) % 4;
        x += dx[d], y += dy[d];
        roll(d);
        memset(seen, 0, sizeof seen);
        score += a[x][y] * dfs(x, y);
        if (bottom > a[x][y]) d = (d + 1) % 4;
        else if (bottom < a[x][y]) d = (d + 3) % 4;
    }
    printf("%d\n", score);
    return 0;
}
