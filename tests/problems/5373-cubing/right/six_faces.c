#include <stdio.h>
#include <string.h>

enum { U, D, F, B, L, R };
char c[6][3][3];

void cycle(char *p, char *q, char *r, char *s) {
    char saved = *s;
    *s = *r;
    *r = *q;
    *q = *p;
    *p = saved;
}

void turn(int f) {
    char old[3][3];
    memcpy(old, c[f], 9);
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++) c[f][j][2 - i] = old[i][j];
    }
    for (int i = 0; i < 3; i++) {
        int k = 2 - i;
        if (f == U) cycle(&c[F][0][i], &c[L][0][i], &c[B][0][i], &c[R][0][i]);
        if (f == D) cycle(&c[F][2][i], &c[R][2][i], &c[B][2][i], &c[L][2][i]);
        if (f == F) cycle(&c[U][2][i], &c[R][i][0], &c[D][0][k], &c[L][k][2]);
        if (f == B) cycle(&c[U][0][i], &c[L][k][0], &c[D][2][k], &c[R][i][2]);
        if (f == L) cycle(&c[U][i][0], &c[F][i][0], &c[D][i][0], &c[B][k][2]);
        if (f == R) cycle(&c[U][i][2], &c[B][k][0], &c[D][i][2], &c[F][i][2]);
    }
}

int main(void) {
    const char *faces = "UDFBLR";
    int tests, n;
    scanf("%d", &tests);
    for (int t = 0; t < tests; t++) {
        for (int f = 0; f < 6; f++) memset(c[f], "wyrogb"[f], 9);
        scanf("%d", &n);
        while (n--) {
            char move[3];
            scanf("%2s", move);
            int f = (int)(strchr(faces, move[0]) - faces);
            int times = move[1] == '+' ? 1 : 3;
            while (times--) turn(f);
        }
        for (int i = 0; i < 3; i++) printf("%.3s\n", c[U][i]);
    }
    return 0;
}
