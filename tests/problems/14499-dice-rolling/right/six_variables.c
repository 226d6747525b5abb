#include <stdio.h>
#include <string.h>

int map[20][20];
char orders[4096], out[4096];

int main(void) {
    int n, m, x, y, k, len = 0;
    int top = 0, bottom = 0, east = 0, west = 0, north = 0, south = 0;
    scanf("%d %d %d %d %d", &n, &m, &x, &y, &k);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d ", &map[i][j]);
    fgets(orders, sizeof orders, stdin);

    for (char *p = strtok(orders, " \r\n"); p; p = strtok(NULL, " \r\n")) {
        int t = top;
        if (*p == '1' && y + 1 < m) {
            y++, top = west, west = bottom, bottom = east, east = t;
        } else if (*p == '2' && y > 0) {
            y--, top = east, east = bottom, bottom = west, west = t;
        } else if (*p == '3' && x > 0) {
            x--, top = south, south = bottom, bottom = north, north = t;
        } else if (*p == '4' && x + 1 < n) {
            x++, top = north, north = bottom, bottom = south, south = t;
        } else {
            continue;
        }
        if (map[x][y] == 0) {
            map[x][y] = bottom;
        } else {
            bottom = map[x][y];
            map[x][y] = 0;
        }
        if (len + 2 < (int)sizeof out) len += sprintf(out + len, "%d\n", top);
    }
    fputs(out, stdout);
    return 0;
}
