#include <stdio.h>
#include <string.h>

typedef struct { int s, d, z; } Shark;
Shark a[101][101], b[101][101], none;
int dr[] = {0, -1, 1, 0, 0}, dc[] = {0, 0, 0, 1, -1}, back[] = {0, 2, 1, 4, 3};
int R, C, M, total;

void fish(int col) {
    for (int r = 1; r <= R; r++)
        if (a[r][col].z) {
            total += a[r][col].z;
            a[r][col] = none;
            break;
        }
}

void swim(void) {
    memset(b, 0, sizeof b);
    for (int i = 1; i <= R; i++)
        for (int j = 1; j <= C; j++) {
            Shark k = a[i][j];
            if (!k.z) continue;
            int r = i, c = j, left = k.s % (k.d <= 2 ? 2 * (R - 1) : 2 * (C - 1));
            while (left > 0) {
                int room = k.d == 1 ? r - 1 : k.d == 2 ? R - r : k.d == 3 ? C - c : c - 1;
                int go = room < left ? room : left;
                r += dr[k.d] * go, c += dc[k.d] * go, left -= go;
                if (left > 0) k.d = back[k.d];
            }
            if (k.z > b[r][c].z) b[r][c] = k;
        }
    memcpy(a, b, sizeof a);
}

int main(void) {
    scanf("%d %d %d", &R, &C, &M);
    while (M--) {
        int r, c;
        Shark k;
        scanf("%d %d %d %d %d", &r, &c, &k.s, &k.d, &k.z);
        a[r][c] = k;
    }
    for (int col = 1; col <= C; col++) fish(col), swim();
    printf("%d\n", total);
}
