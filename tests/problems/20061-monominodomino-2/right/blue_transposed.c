#include <stdio.h>

typedef int Board[6][4];
Board green, blue;
int score;

void drop(Board b, int t, int c) {
    int c2 = t == 2 ? c + 1 : c;
    int r = 1;
    while (r < 5 && !b[r + 1][c] && !b[r + 1][c2]) r++;
    b[r][c] = b[r][c2] = 1;
    if (t == 3) b[r - 1][c] = 1;
}

int count(Board b, int r) {
    return b[r][0] + b[r][1] + b[r][2] + b[r][3];
}

void erase(Board b, int row) {
    for (int r = row; r > 0; r--)
        for (int c = 0; c < 4; c++) b[r][c] = b[r - 1][c];
    for (int c = 0; c < 4; c++) b[0][c] = 0;
}

void clear(Board b) {
    for (int r = 5; r >= 2; r--)
        while (count(b, r) == 4) {
            score++;
            erase(b, r);
        }
}

int pale(Board b) {
    return (count(b, 0) > 0) + (count(b, 1) > 0);
}

void play(Board b, int t, int c) {
    drop(b, t, c);
    clear(b);
    int p = pale(b);
    while (p--) erase(b, 5);
}

int main(void) {
    int N, t, x, y, tiles = 0;
    scanf("%d", &N);
    while (N--) {
        scanf("%d %d %d", &t, &x, &y);
        play(green, t, y);
        play(blue, t == 1 ? 1 : 5 - t, x);
    }
    for (int r = 0; r < 6; r++) tiles += count(green, r) + count(blue, r);
    printf("%d\n%d\n", score, tiles);
}
