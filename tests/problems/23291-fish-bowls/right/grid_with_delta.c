#include <stdio.h>
#include <string.h>

#define H 14
#define W 120

// g[0] is the floor, and 0 means no bowl.
int g[H][W], delta[H][W], fish[H * W];
int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
int N, K;

int lowest(void) {
    int low = fish[0];
    for (int i = 1; i < N; i++)
        if (fish[i] < low) low = fish[i];
    return low;
}

int spread(void) {
    int high = fish[0];
    for (int i = 1; i < N; i++)
        if (fish[i] > high) high = fish[i];
    return high - lowest();
}

void feed(void) {
    int low = lowest();
    for (int i = 0; i < N; i++)
        if (fish[i] == low) fish[i]++;
}

void lay(void) {
    memset(g, 0, sizeof g);
    for (int i = 0; i < N; i++) g[0][i] = fish[i];
}

void move(int r, int c, int nr, int nc) {
    g[nr][nc] = g[r][c];
    g[r][c] = 0;
}

void roll(void) {
    int start = 0, w = 1, h = 1;
    while (start + w + h <= N) {
        for (int r = 0; r < h; r++)
            for (int c = 0; c < w; c++) move(r, start + c, w - c, start + w + r);
        int old = w;
        start += w;
        w = h;
        h = old + 1;
    }
}

void fold(void) {
    int half = N / 2, q = N / 4;
    for (int c = 0; c < half; c++) move(0, c, 1, N - 1 - c);
    for (int r = 0; r < 2; r++)
        for (int c = 0; c < q; c++) move(r, half + c, 3 - r, N - 1 - c);
}

void share(void) {
    memset(delta, 0, sizeof delta);
    for (int r = 0; r < H; r++)
        for (int c = 0; c < W; c++) {
            if (g[r][c] == 0) continue;
            for (int d = 0; d < 4; d++) {
                int nr = r + dr[d], nc = c + dc[d];
                if (nr < 0 || nr >= H || nc < 0 || nc >= W) continue;
                if (g[nr][nc] == 0) continue;
                int flow = (g[r][c] - g[nr][nc]) / 5;
                if (flow > 0) delta[r][c] -= flow, delta[nr][nc] += flow;
            }
        }
    for (int r = 0; r < H; r++)
        for (int c = 0; c < W; c++)
            if (g[r][c]) g[r][c] += delta[r][c];
}

void line_up(void) {
    int k = 0;
    for (int x = 0; x < W; x++)
        for (int y = 0; y < H; y++)
            if (g[y][x]) fish[k++] = g[y][x];
}

int main(void) {
    scanf("%d %d", &N, &K);
    for (int i = 0; i < N; i++) scanf("%d", &fish[i]);
    int rounds = 0;
    while (spread() > K) {
        rounds++;
        feed();
        lay(), roll(), share(), line_up();
        lay(), fold(), share(), line_up();
    }
    printf("%d\n", rounds);
    return 0;
}
