#include <stdio.h>

int t[5][9];
//@ void show(int k) { fprintf(stderr, "@ %d ", k); for (int i = 1; i <= 4; i++) for (int j = 1; j <= 8; j++) fprintf(stderr, "%d", t[i][j]); fputs("\n", stderr); }

void cw(int *g) {
    int tmp = g[8];
    for (int i = 8; i > 1; i--) g[i] = g[i - 1];
    g[1] = tmp;
}

void ccw(int *g) {
    int tmp = g[1];
    for (int i = 1; i < 8; i++) g[i] = g[i + 1];
    g[8] = tmp;
}

int main() {
    int i, j, k, num, way, lo, hi;
    for (i = 1; i <= 4; i++)
        for (j = 1; j <= 8; j++) scanf("%1d", &t[i][j]);
    scanf("%d", &k);
    //@ show(0);
    for (j = 1; j <= k; j++) {
        scanf("%d %d", &num, &way);
        lo = hi = num;
        while (lo > 1 && t[lo][7] != t[lo - 1][3]) lo--;
        while (hi < 4 && t[hi][3] != t[hi + 1][7]) hi++;
        for (i = lo; i <= hi; i++) {
            int d = (i + num) % 2 == 0 ? way : -way;
            if (d == 1) cw(t[i]);
            else ccw(t[i]);
        }
        //@ show(j);
    }
    printf("%d\n", t[1][1] + t[2][1] * 2 + t[3][1] * 4 + t[4][1] * 8);
    return 0;
}
