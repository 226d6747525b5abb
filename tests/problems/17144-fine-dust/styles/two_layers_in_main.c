#include <stdio.h>

int room[2][50][50];
//@ void show(int step, int cur, int r, int c) { fprintf(stderr, "@ %d", step); for (int i = 0; i < r; i++) for (int j = 0; j < c; j++) fprintf(stderr, " %d", room[cur][i][j]); fprintf(stderr, "\n"); }

int main(void)
{
    int r, c, t, i, j, s;
    int air = 0, cur = 0, total = 0;

    scanf("%d %d %d", &r, &c, &t);
    for (i = 0; i < r; i++) {
        for (j = 0; j < c; j++) {
            scanf("%d", &room[0][i][j]);
            if (room[0][i][j] < 0) {
                air = i;
                room[0][i][j] = 0;
            }
        }
    }
    //@ show(0, cur, r, c);
    for (s = 0; s < t; s++) {
        int nxt = 1 - cur;
        for (i = 0; i < r; i++) {
            for (j = 0; j < c; j++) {
                int in = 0, ways = 0;
                if (j == 0 && (i == air || i == air - 1)) continue;
                if (i > 0 && !(j == 0 && i - 1 == air)) { in += room[cur][i - 1][j] / 5; ways++; }
                if (i < r - 1 && !(j == 0 && i + 2 == air)) { in += room[cur][i + 1][j] / 5; ways++; }
                if (j > 0 && !(j == 1 && (i == air || i == air - 1))) { in += room[cur][i][j - 1] / 5; ways++; }
                if (j < c - 1) { in += room[cur][i][j + 1] / 5; ways++; }
                room[nxt][i][j] = room[cur][i][j] - room[cur][i][j] / 5 * ways + in;
            }
        }
        cur = nxt;
        //@ show(2 * s + 1, cur, r, c);

        for (i = air - 2; i > 0; i--) room[cur][i][0] = room[cur][i - 1][0];
        for (i = air + 1; i < r - 1; i++) room[cur][i][0] = room[cur][i + 1][0];
        for (j = 0; j < c - 1; j++) {
            room[cur][0][j] = room[cur][0][j + 1];
            room[cur][r - 1][j] = room[cur][r - 1][j + 1];
        }
        for (i = 0; i < air - 1; i++) room[cur][i][c - 1] = room[cur][i + 1][c - 1];
        for (i = r - 1; i > air; i--) room[cur][i][c - 1] = room[cur][i - 1][c - 1];
        for (j = c - 1; j > 0; j--) {
            room[cur][air - 1][j] = room[cur][air - 1][j - 1];
            room[cur][air][j] = room[cur][air][j - 1];
        }
        //@ show(2 * s + 2, cur, r, c);
    }
    for (i = 0; i < r; i++)
        for (j = 0; j < c; j++)
            total += room[cur][i][j];
    printf("%d\n", total);
    return 0;
}
