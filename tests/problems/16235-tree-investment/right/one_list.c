#include <stdio.h>

#define MAX 600000

typedef struct {
    int r, c, age;
} Tree;

Tree trees[MAX], alive[MAX], dead[MAX];
int A[12][12], food[12][12];
int N, M, K, aliveCount, deadCount;
int dr[] = {-1, 1, 0, 0, -1, -1, 1, 1};
int dc[] = {0, 0, -1, 1, -1, 1, -1, 1};

void spring(void) {
    aliveCount = deadCount = 0;
    for (int i = 0; i < M; i++) {
        Tree t = trees[i];
        if (food[t.r][t.c] >= t.age) {
            food[t.r][t.c] -= t.age;
            t.age++;
            alive[aliveCount++] = t;
        } else {
            dead[deadCount++] = t;
        }
    }
}

void summer(void) {
    for (int i = 0; i < deadCount; i++) food[dead[i].r][dead[i].c] += dead[i].age / 2;
}

void breed(Tree t) {
    if (t.age % 5 != 0) return;
    for (int d = 0; d < 8; d++) {
        Tree baby = {t.r + dr[d], t.c + dc[d], 1};
        if (baby.r < 1 || baby.r > N || baby.c < 1 || baby.c > N) continue;
        trees[M++] = baby;
    }
}

// The new trees go in first, so every cell's trees stay youngest first.
void autumn(void) {
    M = 0;
    for (int i = 0; i < aliveCount; i++) breed(alive[i]);
    for (int i = 0; i < aliveCount; i++) trees[M++] = alive[i];
}

void winter(void) {
    for (int r = 1; r <= N; r++)
        for (int c = 1; c <= N; c++) food[r][c] += A[r][c];
}

int main(void) {
    scanf("%d %d %d", &N, &M, &K);
    for (int r = 1; r <= N; r++) {
        for (int c = 1; c <= N; c++) {
            scanf("%d", &A[r][c]);
            food[r][c] = 5;
        }
    }
    for (int i = 0; i < M; i++) scanf("%d %d %d", &trees[i].r, &trees[i].c, &trees[i].age);
    while (K--) {
        spring();
        summer();
        autumn();
        winter();
    }
    printf("%d\n", M);
    return 0;
}
