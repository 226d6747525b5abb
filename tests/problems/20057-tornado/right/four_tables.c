#include <stdio.h>

int N, A[499][499];
int dx[4] = {0, 1, 0, -1};
int dy[4] = {-1, 0, 1, 0};
int sx[4][9] = {{-1, 1, -2, 2, -1, 1, -1, 1, 0},
                {-1, -1, 0, 0, 0, 0, 1, 1, 2},
                {1, -1, 2, -2, 1, -1, 1, -1, 0},
                {1, 1, 0, 0, 0, 0, -1, -1, -2}};
int sy[4][9] = {{1, 1, 0, 0, 0, 0, -1, -1, -2},
                {-1, 1, -2, 2, -1, 1, -1, 1, 0},
                {-1, -1, 0, 0, 0, 0, 1, 1, 2},
                {1, -1, 2, -2, 1, -1, 1, -1, 0}};
int percent[9] = {1, 1, 2, 2, 7, 7, 10, 10, 5};
int answer;

int outside(int x, int y) { return x < 0 || y < 0 || x >= N || y >= N; }

void blow(int x, int y, int d) {
    int sand = A[x][y], left = sand;
    A[x][y] = 0;
    for (int k = 0; k < 9; k++) {
        int nx = x + sx[d][k], ny = y + sy[d][k];
        int part = sand * percent[k] / 100;
        left -= part;
        if (outside(nx, ny)) answer += part;
        else A[nx][ny] += part;
    }
    if (outside(x + dx[d], y + dy[d])) answer += left;
    else A[x + dx[d]][y + dy[d]] += left;
}

int main(void) {
    scanf("%d", &N);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++) scanf("%d", &A[i][j]);
    int x = N / 2, y = N / 2, d = 0;
    for (int turn = 0; x > 0 || y > 0; turn++) {
        for (int i = 0; i < turn / 2 + 1 && (x > 0 || y > 0); i++) {
            x += dx[d];
            y += dy[d];
            blow(x, y, d);
        }
        d = (d + 1) % 4;
    }
    printf("%d\n", answer);
    return 0;
}
