#include <stdio.h>

int n;
int seat[22][22], like[401][4], order[401];
int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
int score[] = {0, 1, 10, 100, 1000};

int friends(int r, int c, int who) {
    int cnt = 0;
    for (int d = 0; d < 4; d++)
        for (int k = 0; k < 4; k++)
            if (seat[r + dr[d]][c + dc[d]] == like[who][k]) cnt++;
    return cnt;
}

int blanks(int r, int c) {
    int cnt = 0;
    for (int d = 0; d < 4; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (nr < 1 || nr > n || nc < 1 || nc > n) continue;
        if (seat[nr][nc] == 0) cnt++;
    }
    return cnt;
}

int main(void) {
    scanf("%d", &n);
    for (int i = 1; i <= n * n; i++) {
        scanf("%d", &order[i]);
        for (int k = 0; k < 4; k++) scanf("%d", &like[order[i]][k]);
    }
    int answer = 0;
    for (int i = 1; i <= n * n; i++) {
        int who = order[i];
        int bestF = -1, bestB = -1, br = 1, bc = 1;
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++) {
                if (seat[r][c]) continue;
                int f = friends(r, c, who), b = blanks(r, c);
                if (f > bestF || (f == bestF && b > bestB)) {
                    bestF = f;
                    bestB = b;
                    br = r;
                    bc = c;
                }
            }
        seat[br][bc] = who;
    }
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) answer += score[friends(r, c, seat[r][c])];
    printf("%d\n", answer);
    return 0;
}
