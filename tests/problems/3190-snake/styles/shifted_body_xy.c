#include <stdio.h>

typedef struct {
    int x, y;
} Pos;

Pos body[105];
int len = 1;
char apple[101][101];
int when[101];
char how[101];
int dx[] = {1, 0, -1, 0};
int dy[] = {0, 1, 0, -1};
int n;
//@ void show(int step, int dir) { fprintf(stderr, "@ %d %d", step, dir); for (int i = 0; i < len; i++) fprintf(stderr, " %d,%d", body[i].x, body[i].y); for (int x = 0; x <= n; x++) for (int y = 0; y <= n; y++) if (apple[x][y]) fprintf(stderr, " a%d,%d", x, y); fprintf(stderr, "\n"); }

int crash(Pos p) {
    if (p.x < 1 || p.y < 1 || p.x > n || p.y > n) return 1;
    for (int i = 0; i < len; i++)
        if (body[i].x == p.x && body[i].y == p.y) return 1;
    return 0;
}

int main() {
    int k, l, sec, dir = 0, idx = 0;
    scanf("%d %d", &n, &k);
    while (k--) {
        int x, y;
        scanf("%d %d", &y, &x);
        apple[x][y] = 1;
    }
    scanf("%d", &l);
    for (int i = 0; i < l; i++) scanf("%d %c", &when[i], &how[i]);

    body[0].x = body[0].y = 1;
    //@ int step = 0; show(0, dir);
    for (sec = 1;; sec++) {
        Pos next = {body[0].x + dx[dir], body[0].y + dy[dir]};
        if (crash(next)) break;
        if (apple[next.x][next.y]) {
            apple[next.x][next.y] = 0;
            len++;
        }
        for (int i = len - 1; i > 0; i--) body[i] = body[i - 1];
        body[0] = next;
        if (idx < l && when[idx] == sec) {
            dir = (dir + (how[idx] == 'D' ? 1 : 3)) % 4;
            idx++;
        }
        //@ show(++step, dir);
    }
    printf("%d", sec);
    return 0;
}
