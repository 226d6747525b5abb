#include <stdio.h>
#include <string.h>

char cube[55];
const char *faces = "ULFRBD";
int side[6][12] = {
    {18, 19, 20, 9, 10, 11, 36, 37, 38, 27, 28, 29},
    {0, 3, 6, 18, 21, 24, 45, 48, 51, 44, 41, 38},
    {6, 7, 8, 27, 30, 33, 47, 46, 45, 17, 14, 11},
    {2, 5, 8, 42, 39, 36, 47, 50, 53, 20, 23, 26},
    {0, 1, 2, 15, 12, 9, 53, 52, 51, 29, 32, 35},
    {24, 25, 26, 33, 34, 35, 42, 43, 44, 15, 16, 17},
};

void cycle(int a, int b, int c, int d) {
    char t = cube[d];
    cube[d] = cube[c];
    cube[c] = cube[b];
    cube[b] = cube[a];
    cube[a] = t;
}

int main(void) {
    int T, n;
    char op[3];
    scanf("%d", &T);
    //@ int step = 0;
    while (T--) {
        for (int i = 0; i < 54; i++) cube[i] = "wgrboy"[i / 9];
        scanf("%d", &n);
        //@ if (!step) fprintf(stderr, "@ 0 %s\n", cube);
        while (n--) {
            scanf("%s", op);
            int f = strchr(faces, op[0]) - faces;
            int o = f * 9, *s = side[f];
            for (int k = op[1] == '+' ? 1 : 3; k > 0; k--) {
                cycle(o, o + 2, o + 8, o + 6);
                cycle(o + 1, o + 5, o + 7, o + 3);
                for (int i = 0; i < 3; i++) cycle(s[i], s[i + 3], s[i + 6], s[i + 9]);
            }
            //@ fprintf(stderr, "@ %d %s\n", ++step, cube);
        }
        printf("%.3s\n%.3s\n%.3s\n", cube, cube + 3, cube + 6);
    }
    return 0;
}
