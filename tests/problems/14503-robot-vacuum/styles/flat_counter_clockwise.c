#include <stdio.h>

int a[2500];
int n, m;
//@ int step; void show(int p, int d) { fprintf(stderr, "@ %d %d %d ", step++, p, d); for (int i = 0; i < n * m; i++) fprintf(stderr, " %d", a[i]); fprintf(stderr, "\n"); }

int main() {
    int r, c, d, i;
    scanf("%d %d", &n, &m);
    scanf("%d %d %d", &r, &c, &d);
    for (i = 0; i < n * m; i++) scanf("%d", a + i);

    int off[4] = {-m, -1, m, 1};
    int p = r * m + c;
    d = (4 - d) % 4;
    a[p] = -1;
    //@ show(p, d);
    for (;;) {
        if (a[p - m] && a[p + m] && a[p - 1] && a[p + 1]) {
            if (a[p - off[d]] == 1) break;
            p -= off[d];
            //@ show(p, d);
            continue;
        }
        do {
            d = (d + 1) & 3;
            //@ if (a[p + off[d]] != 0) show(p, d);
        } while (a[p + off[d]] != 0);
        p += off[d];
        a[p] = -1;
        //@ show(p, d);
    }

    int cnt = 0;
    for (i = 0; i < n * m; i++) cnt += a[i] == -1;
    printf("%d\n", cnt);
    return 0;
}
