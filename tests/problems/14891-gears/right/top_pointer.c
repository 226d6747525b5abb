#include <stdio.h>

char gear[4][9];
int top[4];

char tooth(int g, int p) {
    return gear[g][(top[g] + p) % 8];
}

int main(void) {
    int k, score = 0;
    for (int i = 0; i < 4; i++) scanf("%s", gear[i]);
    scanf("%d", &k);
    while (k--) {
        int g, d, dir[4] = {0};
        scanf("%d %d", &g, &d);
        dir[--g] = d;
        for (int i = g - 1; i >= 0; i--) {
            if (tooth(i, 2) == tooth(i + 1, 6)) break;
            dir[i] = -dir[i + 1];
        }
        for (int i = g + 1; i < 4; i++) {
            if (tooth(i - 1, 2) == tooth(i, 6)) break;
            dir[i] = -dir[i - 1];
        }
        for (int i = 0; i < 4; i++) top[i] = (top[i] - dir[i] + 8) % 8;
    }
    for (int i = 0; i < 4; i++)
        if (tooth(i, 0) == '1') score += 1 << i;
    printf("%d\n", score);
    return 0;
}
