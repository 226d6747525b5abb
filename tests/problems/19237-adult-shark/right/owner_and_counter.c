#include <stdio.h>
#include <string.h>

int N, M, K, remain;
int owner[20][20], left[20][20], here[20][20];
int R[401], C[401], D[401], dead[401], pri[401][5][4];
int dr[] = {0, -1, 1, 0, 0}, dc[] = {0, 0, 0, -1, 1};

int has(int s, int d, int who) {
    int r = R[s] + dr[d], c = C[s] + dc[d];
    return r >= 0 && r < N && c >= 0 && c < N && owner[r][c] == who;
}

void move(int s) {
    int *list = pri[s][D[s]];
    int empty = 0, mine = 0;
    for (int i = 0; i < 4; i++) {
        if (!empty && has(s, list[i], 0)) empty = list[i];
        if (!mine && has(s, list[i], s)) mine = list[i];
    }
    int d = empty ? empty : mine;
    R[s] += dr[d], C[s] += dc[d];
    D[s] = d;
}

void fight(void) {
    memset(here, 0, sizeof here);
    for (int s = 1; s <= M; s++) {
        if (dead[s]) continue;
        if (here[R[s]][C[s]]++) {
            dead[s] = 1;
            remain--;
        }
    }
}

void fade(void) {
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            if (left[i][j] > 0 && --left[i][j] == 0) owner[i][j] = 0;
}

void spray(void) {
    for (int s = 1; s <= M; s++)
        if (!dead[s]) owner[R[s]][C[s]] = s, left[R[s]][C[s]] = K;
}

int main(void) {
    scanf("%d %d %d", &N, &M, &K);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++) {
            int s;
            scanf("%d", &s);
            if (s) R[s] = i, C[s] = j;
        }
    for (int s = 1; s <= M; s++) scanf("%d", &D[s]);
    for (int s = 1; s <= M; s++)
        for (int d = 1; d <= 4; d++)
            for (int i = 0; i < 4; i++) scanf("%d", &pri[s][d][i]);
    remain = M;
    spray();
    for (int t = 1; t <= 1000; t++) {
        for (int s = 1; s <= M; s++)
            if (!dead[s]) move(s);
        fight();
        fade();
        spray();
        if (remain == 1) {
            printf("%d\n", t);
            return 0;
        }
    }
    puts("-1");
    return 0;
}
