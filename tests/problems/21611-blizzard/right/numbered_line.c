#include <stdio.h>

#define MAX 2500

int number[49][49], line[MAX + 2], next[2 * MAX + 2];
int dr[] = {0, -1, 1, 0, 0}, dc[] = {0, 0, 0, -1, 1};
int sr[] = {0, 1, 0, -1}, sc[] = {-1, 0, 1, 0};
int N, M, last, len, score;

void spiral(void) {
    int r = N / 2, c = N / 2, k = 0;
    for (int leg = 0; k < N * N - 1; leg++)
        for (int i = 0; i <= leg / 2 && k < N * N - 1; i++) {
            r += sr[leg % 4], c += sc[leg % 4];
            number[r][c] = ++k;
        }
}

void pack(void) {
    len = 0;
    for (int i = 1; i <= last; i++)
        if (line[i]) line[++len] = line[i];
    for (int i = len + 1; i <= last; i++) line[i] = 0;
}

void strike(int d, int s) {
    for (int i = 1; i <= s; i++) {
        int k = number[N / 2 + dr[d] * i][N / 2 + dc[d] * i];
        line[k] = 0;
    }
}

int burst(void) {
    int found = 0, start = 1;
    for (int i = 2; i <= len + 1; i++) {
        if (i <= len && line[i] == line[start]) continue;
        if (i - start >= 4) {
            for (int j = start; j < i; j++) score += line[j], line[j] = 0;
            found = 1;
        }
        start = i;
    }
    return found;
}

void rewrite(void) {
    int size = 0, count = 1;
    for (int i = 1; i <= len; i++) {
        if (i < len && line[i + 1] == line[i]) {
            count++;
        } else {
            next[++size] = count, next[++size] = line[i];
            count = 1;
        }
    }
    if (size > last) size = last;
    for (int i = 1; i <= last; i++) line[i] = i <= size ? next[i] : 0;
    len = size;
}

int main(void) {
    scanf("%d %d", &N, &M);
    last = N * N - 1;
    spiral();
    for (int r = 0; r < N; r++)
        for (int c = 0; c < N; c++) scanf("%d", &line[number[r][c]]);
    pack();
    while (M--) {
        int d, s;
        scanf("%d %d", &d, &s);
        strike(d, s);
        pack();
        while (burst()) pack();
        rewrite();
    }
    printf("%d\n", score);
    return 0;
}
