#include <stdio.h>
#include <string.h>

int N, M, A[50][50], wet[50][50];
int cr[2500], cc[2500], cnt;
int dr[] = {0, 0, -1, -1, -1, 0, 1, 1, 1}, dc[] = {0, -1, -1, 0, 1, 1, 1, 0, -1};

int wrap(int x) { return (x % N + N) % N; }

void add(int r, int c) { cr[cnt] = r, cc[cnt] = c, cnt++; }

void rain(int i, int d, int s) {
    cr[i] = wrap(cr[i] + dr[d] * s);
    cc[i] = wrap(cc[i] + dc[d] * s);
    A[cr[i]][cc[i]]++;
    wet[cr[i]][cc[i]] = 1;
}

void copy(int i) {
    for (int k = 2; k <= 8; k += 2) {
        int r = cr[i] + dr[k], c = cc[i] + dc[k];
        if (r < 0 || r >= N || c < 0 || c >= N) continue;
        if (A[r][c] > 0) A[cr[i]][cc[i]]++;
    }
}

void rise(void) {
    cnt = 0;
    for (int r = 0; r < N; r++)
        for (int c = 0; c < N; c++)
            if (!wet[r][c] && A[r][c] >= 2) {
                A[r][c] -= 2;
                add(r, c);
            }
}

int main(void) {
    scanf("%d %d", &N, &M);
    for (int r = 0; r < N; r++)
        for (int c = 0; c < N; c++) scanf("%d", &A[r][c]);
    add(N - 1, 0), add(N - 1, 1), add(N - 2, 0), add(N - 2, 1);
    while (M--) {
        int d, s;
        scanf("%d %d", &d, &s);
        memset(wet, 0, sizeof wet);
        for (int i = 0; i < cnt; i++) rain(i, d, s);
        for (int i = 0; i < cnt; i++) copy(i);
        rise();
    }
    int total = 0;
    for (int r = 0; r < N; r++)
        for (int c = 0; c < N; c++) total += A[r][c];
    printf("%d\n", total);
}
