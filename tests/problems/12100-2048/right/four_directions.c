#include <stdio.h>
#include <string.h>

int n, best;
int a[20][20];

/* The k-th cell of line i, counted from the edge that the tiles move to. */
int *at(int d, int i, int k) {
    if (d == 0) return &a[i][k];
    if (d == 1) return &a[k][i];
    if (d == 2) return &a[i][n - 1 - k];
    return &a[n - 1 - k][i];
}

void move(int d) {
    for (int i = 0; i < n; i++) {
        int line[20], merged[20] = {0}, len = 0;
        for (int k = 0; k < n; k++) {
            int v = *at(d, i, k);
            if (v == 0) continue;
            if (len > 0 && line[len - 1] == v && !merged[len - 1]) {
                line[len - 1] *= 2;
                merged[len - 1] = 1;
            } else {
                line[len++] = v;
            }
        }
        for (int k = 0; k < n; k++) *at(d, i, k) = k < len ? line[k] : 0;
    }
}

void dfs(int depth) {
    if (depth == 5) {
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (a[i][j] > best) best = a[i][j];
        return;
    }
    int saved[20][20];
    memcpy(saved, a, sizeof a);
    for (int d = 0; d < 4; d++) {
        move(d);
        dfs(depth + 1);
        memcpy(a, saved, sizeof a);
    }
}

int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) scanf("%d", &a[i][j]);
    dfs(0);
    printf("%d\n", best);
    return 0;
}
