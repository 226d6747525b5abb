#include <stdio.h>
#include <string.h>

int a[80][80], b[80][80], melts[80][80], seen[80][80], qr[6400], qc[6400];
int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
int N, Q, side;

int icy(int r, int c) {
    return r >= 0 && r < side && c >= 0 && c < side && a[r][c] > 0;
}

void turn(int level) {
    int s = 1 << level;
    for (int r = 0; r < side; r += s)
        for (int c = 0; c < side; c += s) {
            for (int i = 0; i < s; i++)
                for (int j = 0; j < s; j++) b[j][s - 1 - i] = a[r + i][c + j];
            for (int i = 0; i < s; i++)
                for (int j = 0; j < s; j++) a[r + i][c + j] = b[i][j];
        }
}

void melt(void) {
    memset(melts, 0, sizeof melts);
    for (int r = 0; r < side; r++)
        for (int c = 0; c < side; c++) {
            int near = 0;
            for (int d = 0; d < 4; d++) near += icy(r + dr[d], c + dc[d]);
            if (a[r][c] > 0 && near < 3) melts[r][c] = 1;
        }
    for (int r = 0; r < side; r++)
        for (int c = 0; c < side; c++) a[r][c] -= melts[r][c];
}

int bfs(int r, int c) {
    int head = 0, tail = 1;
    qr[0] = r, qc[0] = c, seen[r][c] = 1;
    for (; head < tail; head++)
        for (int d = 0; d < 4; d++) {
            int nr = qr[head] + dr[d], nc = qc[head] + dc[d];
            if (!icy(nr, nc) || seen[nr][nc]) continue;
            seen[nr][nc] = 1;
            qr[tail] = nr, qc[tail++] = nc;
        }
    return tail;
}

int main(void) {
    scanf("%d %d", &N, &Q);
    side = 1 << N;
    for (int r = 0; r < side; r++)
        for (int c = 0; c < side; c++) scanf("%d", &a[r][c]);
    while (Q--) {
        int level;
        scanf("%d", &level);
        if (level > 0) turn(level);
        melt();
    }
    int total = 0, best = 0;
    for (int r = 0; r < side; r++)
        for (int c = 0; c < side; c++) {
            total += a[r][c];
            if (icy(r, c) && !seen[r][c]) {
                int size = bfs(r, c);
                if (size > best) best = size;
            }
        }
    printf("%d\n%d\n", total, best);
    return 0;
}
