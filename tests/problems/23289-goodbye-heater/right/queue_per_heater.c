#include <stdio.h>
#include <string.h>

// 1 right, 2 left, 3 up, 4 down
int dr[] = {0, 0, 0, -1, 1};
int dc[] = {0, 1, -1, 0, 0};
int side[5][2] = {{0, 0}, {3, 4}, {3, 4}, {1, 2}, {1, 2}};
int R, C, K, W;
int map[23][23], temp[23][23], delta[23][23], visited[23][23], wall[23][23][5];
int qr[200], qc[200], qk[200], head, tail;

int canGo(int r, int c, int d) {
    int nr = r + dr[d], nc = c + dc[d];
    if (nr < 1 || nr > R || nc < 1 || nc > C) return 0;
    return !wall[r][c][d];
}

void push(int r, int c, int k) {
    if (visited[r][c]) return;
    visited[r][c] = 1;
    temp[r][c] += k;
    qr[tail] = r;
    qc[tail] = c;
    qk[tail++] = k;
}

void blow(int hr, int hc, int d) {
    memset(visited, 0, sizeof visited);
    head = tail = 0;
    push(hr + dr[d], hc + dc[d], 5);
    while (head < tail) {
        int r = qr[head], c = qc[head], k = qk[head];
        head++;
        if (k == 1) continue;
        if (canGo(r, c, d)) push(r + dr[d], c + dc[d], k - 1);
        for (int i = 0; i < 2; i++) {
            int s = side[d][i];
            if (canGo(r, c, s) && canGo(r + dr[s], c + dc[s], d))
                push(r + dr[s] + dr[d], c + dc[s] + dc[d], k - 1);
        }
    }
}

void evenOut(void) {
    memset(delta, 0, sizeof delta);
    for (int r = 1; r <= R; r++) {
        for (int c = 1; c <= C; c++) {
            for (int d = 1; d <= 4; d++) {
                if (d == 2 || d == 3) continue;
                if (!canGo(r, c, d)) continue;
                int nr = r + dr[d], nc = c + dc[d];
                int flow = (temp[r][c] - temp[nr][nc]) / 4;
                delta[r][c] -= flow;
                delta[nr][nc] += flow;
            }
        }
    }
    for (int r = 1; r <= R; r++)
        for (int c = 1; c <= C; c++) temp[r][c] += delta[r][c];
}

void cool(int r, int c) {
    if (temp[r][c] > 0) temp[r][c]--;
}

int done(void) {
    for (int r = 1; r <= R; r++)
        for (int c = 1; c <= C; c++)
            if (map[r][c] == 5 && temp[r][c] < K) return 0;
    return 1;
}

int main(void) {
    scanf("%d %d %d", &R, &C, &K);
    for (int r = 1; r <= R; r++)
        for (int c = 1; c <= C; c++) scanf("%d", &map[r][c]);
    scanf("%d", &W);
    while (W--) {
        int x, y, t;
        scanf("%d %d %d", &x, &y, &t);
        if (t == 0) wall[x][y][3] = wall[x - 1][y][4] = 1;
        else wall[x][y][1] = wall[x][y + 1][2] = 1;
    }
    int chocolate;
    for (chocolate = 1; chocolate <= 100; chocolate++) {
        for (int r = 1; r <= R; r++)
            for (int c = 1; c <= C; c++)
                if (map[r][c] >= 1 && map[r][c] <= 4) blow(r, c, map[r][c]);
        evenOut();
        for (int c = 1; c <= C; c++) cool(1, c), cool(R, c);
        for (int r = 2; r < R; r++) cool(r, 1), cool(r, C);
        if (done()) break;
    }
    printf("%d\n", chocolate);
    return 0;
}
