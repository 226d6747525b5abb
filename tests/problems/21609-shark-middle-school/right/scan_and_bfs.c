#include <stdio.h>
#include <string.h>

#define EMPTY -2

int N, M, a[20][20], visited[20][20];
int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
int q[400], size, rainbow;
int best[400], bestSize, bestRainbow, bestAnchor;

void bfs(int sr, int sc) {
    int color = a[sr][sc];
    size = rainbow = 0;
    q[size++] = sr * N + sc;
    visited[sr][sc] = 1;
    for (int head = 0; head < size; head++) {
        int r = q[head] / N, c = q[head] % N;
        if (a[r][c] == 0) rainbow++;
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nr >= N || nc < 0 || nc >= N || visited[nr][nc]) continue;
            if (a[nr][nc] != color && a[nr][nc] != 0) continue;
            visited[nr][nc] = 1;
            q[size++] = nr * N + nc;
        }
    }
    for (int i = 0; i < size; i++)
        if (a[q[i] / N][q[i] % N] == 0) visited[q[i] / N][q[i] % N] = 0;
}

int better(int anchor) {
    if (size != bestSize) return size > bestSize;
    if (rainbow != bestRainbow) return rainbow > bestRainbow;
    return anchor > bestAnchor;
}

int find(void) {
    memset(visited, 0, sizeof visited);
    bestSize = 0;
    for (int r = 0; r < N; r++)
        for (int c = 0; c < N; c++) {
            if (a[r][c] <= 0 || visited[r][c]) continue;
            bfs(r, c);
            int anchor = r * N + c;
            if (size < 2 || !better(anchor)) continue;
            bestSize = size, bestRainbow = rainbow, bestAnchor = anchor;
            memcpy(best, q, sizeof q);
        }
    return bestSize;
}

void gravity(void) {
    for (int c = 0; c < N; c++)
        for (int r = N - 2; r >= 0; r--) {
            if (a[r][c] < 0) continue;
            int to = r, block = a[r][c];
            while (to + 1 < N && a[to + 1][c] == EMPTY) to++;
            a[r][c] = EMPTY;
            a[to][c] = block;
        }
}

void rotate(void) {
    static int b[20][20];
    for (int r = 0; r < N; r++)
        for (int c = 0; c < N; c++) b[N - 1 - c][r] = a[r][c];
    memcpy(a, b, sizeof a);
}

int main(void) {
    scanf("%d %d", &N, &M);
    for (int r = 0; r < N; r++)
        for (int c = 0; c < N; c++) scanf("%d", &a[r][c]);
    int score = 0;
    while (find()) {
        for (int i = 0; i < bestSize; i++) a[best[i] / N][best[i] % N] = EMPTY;
        score += bestSize * bestSize;
        gravity();
        rotate();
        gravity();
    }
    printf("%d\n", score);
}
