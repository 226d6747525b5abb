#include <stdio.h>
#include <string.h>

int fish[4][4][8], saved[4][4][8], moved[4][4][8], smell[4][4];
int fr[] = {0, -1, -1, -1, 0, 1, 1, 1}, fc[] = {-1, -1, 0, 1, 1, 1, 0, -1};
int dr[] = {-1, 0, 1, 0}, dc[] = {0, -1, 0, 1};
int sr, sc, best, path[3], route[3], seen[4][4];

int inside(int r, int c) { return r >= 0 && r < 4 && c >= 0 && c < 4; }

int count(int r, int c) {
    int n = 0;
    for (int d = 0; d < 8; d++) n += fish[r][c][d];
    return n;
}

void swim(int r, int c, int d) {
    int n = fish[r][c][d];
    for (int k = 0; k < 8; k++) {
        int nd = (d - k + 8) % 8;
        int nr = r + fr[nd], nc = c + fc[nd];
        if (!inside(nr, nc) || smell[nr][nc] || (nr == sr && nc == sc)) continue;
        moved[nr][nc][nd] += n;
        return;
    }
    moved[r][c][d] += n;
}

void swim_all(void) {
    memset(moved, 0, sizeof moved);
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            for (int d = 0; d < 8; d++) swim(r, c, d);
    memcpy(fish, moved, sizeof fish);
}

void dfs(int r, int c, int depth, int sum) {
    if (depth == 3) {
        if (sum > best) best = sum, memcpy(route, path, sizeof path);
        return;
    }
    for (int d = 0; d < 4; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (!inside(nr, nc)) continue;
        int gain = seen[nr][nc] ? 0 : count(nr, nc);
        path[depth] = d;
        seen[nr][nc]++;
        dfs(nr, nc, depth + 1, sum + gain);
        seen[nr][nc]--;
    }
}

void eat(int r, int c) {
    if (count(r, c) > 0) smell[r][c] = 3;
    memset(fish[r][c], 0, sizeof fish[r][c]);
}

void hunt(void) {
    best = -1;
    dfs(sr, sc, 0, 0);
    for (int i = 0; i < 3; i++) {
        sr += dr[route[i]], sc += dc[route[i]];
        eat(sr, sc);
    }
}

int main(void) {
    int M, S;
    scanf("%d %d", &M, &S);
    while (M--) {
        int r, c, d;
        scanf("%d %d %d", &r, &c, &d);
        fish[r - 1][c - 1][d - 1]++;
    }
    scanf("%d %d", &sr, &sc);
    sr--, sc--;
    while (S--) {
        memcpy(saved, fish, sizeof fish);
        swim_all();
        hunt();
        for (int r = 0; r < 4; r++)
            for (int c = 0; c < 4; c++) {
                if (smell[r][c]) smell[r][c]--;
                for (int d = 0; d < 8; d++) fish[r][c][d] += saved[r][c][d];
            }
    }
    int total = 0;
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++) total += count(r, c);
    printf("%d\n", total);
}
