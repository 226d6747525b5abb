#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int value, count;
} Pair;

int A[102][102], cnt[101];
int height = 3, width = 3;

int compare(const void *x, const void *y) {
    const Pair *a = x, *b = y;
    if (a->count != b->count) return a->count - b->count;
    return a->value - b->value;
}

int sortRow(int i) {
    Pair pairs[102];
    int n = 0, len = 0;
    memset(cnt, 0, sizeof cnt);
    for (int j = 1; j <= width; j++) {
        if (A[i][j] == 0) continue;
        cnt[A[i][j]]++;
    }
    for (int v = 0; v <= 100; v++)
        if (cnt[v] > 0) pairs[n++] = (Pair){v, cnt[v]};
    qsort(pairs, n, sizeof(Pair), compare);
    for (int p = 0; p < n && len < 100; p++) {
        A[i][++len] = pairs[p].value;
        A[i][++len] = pairs[p].count;
    }
    for (int j = len + 1; j <= width; j++) A[i][j] = 0;
    return len;
}

void sortRows(void) {
    int longest = 0;
    for (int i = 1; i <= height; i++) {
        int len = sortRow(i);
        if (len > longest) longest = len;
    }
    width = longest;
}

void swap(int *a, int *b) {
    int old = *a;
    *a = *b;
    *b = old;
}

void transpose(void) {
    for (int i = 1; i <= 100; i++)
        for (int j = 1; j < i; j++) swap(&A[i][j], &A[j][i]);
    swap(&height, &width);
}

int main(void) {
    int r, c, k;
    scanf("%d %d %d", &r, &c, &k);
    for (int i = 1; i <= 3; i++)
        for (int j = 1; j <= 3; j++) scanf("%d", &A[i][j]);
    for (int t = 0; t <= 100; t++) {
        if (A[r][c] == k) {
            printf("%d\n", t);
            return 0;
        }
        if (height >= width) {
            sortRows();
        } else {
            transpose();
            sortRows();
            transpose();
        }
    }
    printf("-1\n");
    return 0;
}
