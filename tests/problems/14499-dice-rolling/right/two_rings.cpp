#include <algorithm>
#include <cstdio>

int a[22][22];
int row[4], col[4];  // 두 띠 모두 0번이 윗면, 2번이 바닥

int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    int n, m, r, c, k;
    scanf("%d %d %d %d %d", &n, &m, &r, &c, &k);
    r++, c++;
    std::fill(a[0], a[0] + 22, -1);
    for (int i = 1; i < 22; i++) std::copy(a[0], a[0] + 22, a[i]);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) scanf("%d", &a[i][j]);
    for (int i = 0, op; i < k; i++) {
        scanf("%d", &op);
        int nr = r + (op == 4) - (op == 3), nc = c + (op == 1) - (op == 2);
        if (a[nr][nc] < 0) continue;
        r = nr, c = nc;
        int *ring = op <= 2 ? row : col, *other = op <= 2 ? col : row;
        std::rotate(ring, ring + (op % 2 ? 3 : 1), ring + 4);
        other[0] = ring[0], other[2] = ring[2];
        if (a[r][c] == 0) {
            a[r][c] = ring[2];
        } else {
            row[2] = col[2] = a[r][c];
            a[r][c] = 0;
        }
        printf("%d\n", ring[0]);
    }
}
