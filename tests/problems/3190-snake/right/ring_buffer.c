#include <stdio.h>
#define CAP 128

int apple[102][102], when[101];
char how[101], line[32];
int qr[CAP], qc[CAP], front, rear;
int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};

char *next_line(void) {
    if (!fgets(line, sizeof line, stdin)) line[0] = 0;
    return line;
}

int on_body(int r, int c) {
    for (int i = front; i != rear; i = (i + 1) % CAP)
        if (qr[i] == r && qc[i] == c) return 1;
    return 0;
}

int main(void) {
    int n = 0, k = 0, l = 0, a = 0, b = 0;
    sscanf(next_line(), "%d", &n);
    sscanf(next_line(), "%d", &k);
    while (k--) {
        sscanf(next_line(), "%d %d", &a, &b);
        apple[a][b] = 1;
    }
    sscanf(next_line(), "%d", &l);
    for (int i = 0; i < l; i++) sscanf(next_line(), "%d %c", &when[i], &how[i]);

    int r = 1, c = 1, d = 0, p = 0;
    qr[0] = qc[0] = 1;
    rear = 1;
    for (int t = 1; t <= 10000; t++) {
        r += dr[d];
        c += dc[d];
        if (r < 1 || r > n || c < 1 || c > n || on_body(r, c)) {
            printf("%d\n", t);
            break;
        }
        qr[rear] = r;
        qc[rear] = c;
        rear = (rear + 1) % CAP;
        if (apple[r][c]) apple[r][c] = 0;
        else front = (front + 1) % CAP;
        if (p < l && when[p] == t) d = (d + (how[p++] == 'D' ? 1 : 3)) % 4;
    }
    return 0;
}
