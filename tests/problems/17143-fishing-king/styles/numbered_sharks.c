#include <stdio.h>
#include <string.h>

typedef struct {
    int r, c, s, d, z, dead;
} SHARK;

SHARK sh[10001];
int idx[102][102];
int R, C, M, sum;
//@ void show(int k) { fprintf(stderr, "@ %d %d", k, sum); for (int i = 1; i <= M; i++) if (!sh[i].dead) fprintf(stderr, " %d,%d,%d,%d,%d", sh[i].r, sh[i].c, sh[i].s, sh[i].d, sh[i].z); for (int i = 1; i <= R; i++) for (int j = 1; j <= C; j++) fprintf(stderr, " %d", idx[i][j]); fputs("\n", stderr); }

void swim(SHARK *p) {
    int vertical = p->d < 3;
    int *at = vertical ? &p->r : &p->c;
    int end = vertical ? R : C;
    int n = p->s % (2 * end - 2);
    *at += (p->d == 2 || p->d == 3) ? n : -n;
    while (*at < 1 || *at > end) {
        if (*at < 1) *at = 2 - *at;
        else *at = 2 * end - *at;
        p->d += p->d % 2 ? 1 : -1;
    }
}

int main() {
    scanf("%d%d%d", &R, &C, &M);
    for (int i = 1; i <= M; i++) {
        scanf("%d%d%d%d%d", &sh[i].r, &sh[i].c, &sh[i].s, &sh[i].d, &sh[i].z);
        idx[sh[i].r][sh[i].c] = i;
    }
    //@ show(0);
    for (int t = 1; t <= C; t++) {
        int depth = 1;
        while (depth <= R && !idx[depth][t]) depth++;
        if (depth <= R) {
            sum += sh[idx[depth][t]].z;
            sh[idx[depth][t]].dead = 1;
        }
        memset(idx, 0, sizeof idx);
        for (int i = 1; i <= M; i++) {
            if (sh[i].dead) continue;
            swim(&sh[i]);
            int *cell = &idx[sh[i].r][sh[i].c];
            if (*cell && sh[*cell].z > sh[i].z) {
                sh[i].dead = 1;
            } else {
                if (*cell) sh[*cell].dead = 1;
                *cell = i;
            }
        }
        //@ show(t);
    }
    printf("%d\n", sum);
    return 0;
}
