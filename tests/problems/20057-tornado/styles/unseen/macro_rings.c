#include <stdio.h>
#define IN(r, c) ((r) >= 0 && (r) < n && (c) >= 0 && (c) < n)
#define ADD(r, c, v) do { if (IN(r, c)) a[r][c] += (v); else out += (v); } while (0)

int a[505][505];
int n, r, c, out;
//@ void show(void) { static int k; fprintf(stderr, "@ %d %d %d %d", k++, r, c, out); for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) fprintf(stderr, " %d", a[i][j]); fputs("\n", stderr); }

void move(int p, int q) {
    r += p;
    c += q;
    int s = a[r][c];
    int s1 = s / 100, s2 = s / 50, s5 = s / 20, s7 = s * 7 / 100, s10 = s / 10;
    a[r][c] = 0;
    ADD(r - p + q, c - q + p, s1);
    ADD(r - p - q, c - q - p, s1);
    ADD(r + q, c + p, s7);
    ADD(r - q, c - p, s7);
    ADD(r + 2 * q, c + 2 * p, s2);
    ADD(r - 2 * q, c - 2 * p, s2);
    ADD(r + p + q, c + q + p, s10);
    ADD(r + p - q, c + q - p, s10);
    ADD(r + 2 * p, c + 2 * q, s5);
    ADD(r + p, c + q, s - 2 * (s1 + s2 + s7 + s10) - s5);
    //@ show();
}

int main() {
    int i, k;
    scanf("%d", &n);
    for (i = 0; i < n * n; i++) scanf("%d", &a[i / n][i % n]);
    r = c = n / 2;
    //@ show();
    for (k = 1; k < n; k += 2) {
        for (i = 0; i < k; i++) move(0, -1);
        for (i = 0; i < k; i++) move(1, 0);
        for (i = 0; i <= k; i++) move(0, 1);
        for (i = 0; i <= k; i++) move(-1, 0);
    }
    while (c > 0) move(0, -1);
    printf("%d", out);
    return 0;
}
