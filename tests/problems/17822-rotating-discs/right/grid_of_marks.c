#include <stdio.h>
#include <string.h>

int n, m, t;
int a[52][52], mark[52][52];
int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};

void turn(int *disc, int d, int k) {
    int tmp[52];
    if (d == 1) k = m - k;
    for (int j = 0; j < m; j++) tmp[(j + k) % m] = disc[j];
    for (int j = 0; j < m; j++) disc[j] = tmp[j];
}

int erase(void) {
    int found = 0;
    memset(mark, 0, sizeof mark);
    for (int i = 1; i <= n; i++)
        for (int j = 0; j < m; j++) {
            if (a[i][j] == 0) continue;
            for (int d = 0; d < 4; d++) {
                int r = i + dr[d], c = (j + dc[d] + m) % m;
                if (r < 1 || r > n) continue;
                if (a[r][c] == a[i][j]) mark[i][j] = found = 1;
            }
        }
    for (int i = 1; i <= n; i++)
        for (int j = 0; j < m; j++)
            if (mark[i][j]) a[i][j] = 0;
    return found;
}

void level(int first, int last) {
    int sum = 0, cnt = 0;
    for (int i = first; i <= last; i++)
        for (int j = 0; j < m; j++) {
            sum += a[i][j];
            if (a[i][j] > 0) cnt++;
        }
    if (cnt == 0) return;
    double avg = (double)sum / cnt;
    for (int i = first; i <= last; i++)
        for (int j = 0; j < m; j++) {
            if (!a[i][j]) continue;
            if (a[i][j] > avg) a[i][j]--;
            else if (a[i][j] < avg) a[i][j]++;
        }
}

int main(void) {
    scanf("%d %d %d", &n, &m, &t);
    for (int i = 1; i <= n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &a[i][j]);
    while (t--) {
        int x, d, k;
        scanf("%d %d %d", &x, &d, &k);
        for (int i = x; i <= n; i += x) turn(a[i], d, k);
        if (!erase()) level(1, n);
    }
    int answer = 0;
    for (int i = 1; i <= n; i++)
        for (int j = 0; j < m; j++) answer += a[i][j];
    printf("%d\n", answer);
    return 0;
}
