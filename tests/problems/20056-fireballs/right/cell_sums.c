#include <stdio.h>
#include <string.h>

typedef struct { int r, c, m, s, d; } Ball;
typedef struct { int cnt, m, s, d, odd; } Cell;
Ball ball[10001];
Cell cell[51][51];
int dr[] = {-1, -1, 0, 1, 1, 1, 0, -1}, dc[] = {0, 1, 1, 1, 0, -1, -1, -1};
int N, M, K;

int wrap(int x) { return (x % N + N) % N; }

void move(void) {
    memset(cell, 0, sizeof cell);
    for (int i = 0; i < M; i++) {
        Ball b = ball[i];
        int r = wrap(b.r + dr[b.d] * b.s), c = wrap(b.c + dc[b.d] * b.s);
        Cell *p = &cell[r][c];
        p->cnt++;
        p->m += b.m;
        p->s += b.s;
        p->d = b.d;
        p->odd += b.d % 2;
    }
}

void split(void) {
    M = 0;
    for (int r = 0; r < N; r++)
        for (int c = 0; c < N; c++) {
            Cell x = cell[r][c];
            if (x.cnt == 0) continue;
            if (x.cnt == 1) {
                ball[M++] = (Ball){r, c, x.m, x.s, x.d};
                continue;
            }
            int m = x.m / 5, s = x.s / x.cnt;
            if (m == 0) continue;
            int same = x.odd == 0 || x.odd == x.cnt;
            for (int d = same ? 0 : 1; d < 8; d += 2) ball[M++] = (Ball){r, c, m, s, d};
        }
}

int main(void) {
    scanf("%d %d %d", &N, &M, &K);
    for (int i = 0; i < M; i++) {
        int r, c, m, s, d;
        scanf("%d %d %d %d %d", &r, &c, &m, &s, &d);
        ball[i] = (Ball){r - 1, c - 1, m, s, d};
    }
    while (K--) move(), split();
    int total = 0;
    for (int i = 0; i < M; i++) total += ball[i].m;
    printf("%d\n", total);
}
