#include <stdio.h>
#include <string.h>

int R, C, T, up, down;
int a[51][51], add[51][51];
int dx[4] = {-1, 1, 0, 0}, dy[4] = {0, 0, -1, 1};

void spread(void) {
    memset(add, 0, sizeof add);
    for (int x = 0; x < R; x++)
        for (int y = 0; y < C; y++) {
            if (a[x][y] < 5) continue;
            int part = a[x][y] / 5;
            for (int d = 0; d < 4; d++) {
                int nx = x + dx[d], ny = y + dy[d];
                if (nx < 0 || ny < 0 || nx >= R || ny >= C) continue;
                if (a[nx][ny] == -1) continue;
                add[nx][ny] += part;
                add[x][y] -= part;
            }
        }
    for (int x = 0; x < R; x++)
        for (int y = 0; y < C; y++) a[x][y] += add[x][y];
}

void wind(void) {
    for (int i = up - 1; i > 0; i--) a[i][0] = a[i - 1][0];
    for (int j = 0; j < C - 1; j++) a[0][j] = a[0][j + 1];
    for (int i = 0; i < up; i++) a[i][C - 1] = a[i + 1][C - 1];
    for (int j = C - 1; j > 1; j--) a[up][j] = a[up][j - 1];
    a[up][1] = 0;
    for (int i = down + 1; i < R - 1; i++) a[i][0] = a[i + 1][0];
    for (int j = 0; j < C - 1; j++) a[R - 1][j] = a[R - 1][j + 1];
    for (int i = R - 1; i > down; i--) a[i][C - 1] = a[i - 1][C - 1];
    for (int j = C - 1; j > 1; j--) a[down][j] = a[down][j - 1];
    a[down][1] = 0;
}

int main(void) {
    scanf("%d %d %d", &R, &C, &T);
    for (int i = 0; i < R; i++)
        for (int j = 0; j < C; j++) scanf("%d", &a[i][j]);
    for (int i = 0; i < R; i++)
        if (a[i][0] == -1) down = i;
    up = down - 1;
    while (T--) {
        spread();
        wind();
    }
    int sum = 0;
    for (int i = 0; i < R; i++)
        for (int j = 0; j < C; j++)
            if (a[i][j] > 0) sum += a[i][j];
    printf("%d\n", sum);
    return 0;
}
