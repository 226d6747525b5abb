#include <stdio.h>
#include <stdlib.h>

#define FOR(i, n) for (int i = 0; i < (n); i++)
#define AT(r, c) map[(r) * M + (c)]
#define TOP net[1][1]
#define BOTTOM net[3][1]

int N, M, K;
int *map;
int net[4][3];
//@ void show(int step, int r, int c) { fprintf(stderr, "@ %d %d %d", step, r, c); FOR(i, 4) FOR(j, 3) fprintf(stderr, " %d", net[i][j]); FOR(i, N * M) fprintf(stderr, " %d", map[i]); fprintf(stderr, "\n"); }

void cycle(int *a, int *b, int *c, int *d) {
    int t = *a;
    *a = *b;
    *b = *c;
    *c = *d;
    *d = t;
}

int main() {
    int r, c;
    scanf("%d%d%d%d%d", &N, &M, &r, &c, &K);
    map = (int *)malloc(sizeof(int) * N * M);
    FOR(i, N) FOR(j, M) scanf("%d", &AT(i, j));
    //@ show(0, r, c);
    FOR(q, K) {
        int d;
        scanf("%d", &d);
        int nr = r + (d == 4) - (d == 3);
        int nc = c + (d == 1) - (d == 2);
        if (nr < 0 || nc < 0 || nr >= N || nc >= M) continue;
        r = nr, c = nc;
        if (d == 1) cycle(&TOP, &net[1][0], &BOTTOM, &net[1][2]);
        if (d == 2) cycle(&TOP, &net[1][2], &BOTTOM, &net[1][0]);
        if (d == 3) cycle(&TOP, &net[2][1], &BOTTOM, &net[0][1]);
        if (d == 4) cycle(&TOP, &net[0][1], &BOTTOM, &net[2][1]);
        if (AT(r, c) == 0) {
            AT(r, c) = BOTTOM;
        } else {
            BOTTOM = AT(r, c);
            AT(r, c) = 0;
        }
        printf("%d\n", TOP);
        //@ show(q + 1, r, c);
    }
    free(map);
    return 0;
}
