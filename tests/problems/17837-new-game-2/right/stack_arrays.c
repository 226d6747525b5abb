#include <stdio.h>

int N, K;
int color[14][14], st[14][14][12], h[14][14];
int R[11], C[11], D[11];
int dr[] = {0, 0, 0, -1, 1}, dc[] = {0, 1, -1, 0, 0}, back[] = {0, 2, 1, 4, 3};

int blocked(int r, int c) {
    return r < 1 || r > N || c < 1 || c > N || color[r][c] == 2;
}

void flip(int *a, int n) {
    for (int i = 0, j = n - 1; i < j; i++, j--) {
        int t = a[i];
        a[i] = a[j];
        a[j] = t;
    }
}

int move(int p) {
    int r = R[p], c = C[p], d = D[p];
    int at = 0;
    while (at < h[r][c] && st[r][c][at] != p) at++;
    int n = h[r][c] - at;
    if (blocked(r + dr[d], c + dc[d])) {
        d = back[d];
        D[p] = d;
    }
    int nr = r + dr[d], nc = c + dc[d];
    if (blocked(nr, nc)) return 0;
    for (int i = 0; i < n; i++) {
        int q = st[r][c][at + i];
        st[nr][nc][h[nr][nc]++] = q;
        R[q] = nr, C[q] = nc;
    }
    h[r][c] = at;
    if (color[nr][nc] == 1) flip(st[nr][nc] + h[nr][nc] - n, n);
    return h[nr][nc] >= 4;
}

int play(void) {
    for (int turn = 1; turn <= 1000; turn++) {
        for (int p = 1; p <= K; p++)
            if (move(p)) return turn;
    }
    return -1;
}

int main(void) {
    scanf("%d %d", &N, &K);
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= N; j++) scanf("%d", &color[i][j]);
    for (int p = 1; p <= K; p++) {
        scanf("%d %d %d", &R[p], &C[p], &D[p]);
        st[R[p]][C[p]][0] = p;
        h[R[p]][C[p]] = 1;
    }
    printf("%d\n", play());
    return 0;
}
