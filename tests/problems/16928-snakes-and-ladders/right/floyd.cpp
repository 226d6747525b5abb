#include <algorithm>
#include <cstdio>
using namespace std;

const int INF = 1e9;
int go[101], d[101][101];

int main() {
#ifndef ONLINE_JUDGE
    freopen("in.txt", "r", stdin);
#endif
    int n, m;
    scanf("%d%d", &n, &m);
    for (int i = 1; i <= 100; i++) go[i] = i;
    for (int i = 0, a, b; i < n + m; i++) {
        scanf("%d%d", &a, &b);
        go[a] = b;
    }
    for (int i = 1; i <= 100; i++) {
        fill(d[i], d[i] + 101, INF);
        for (int j = i + 1; j <= min(100, i + 6); j++) d[i][go[j]] = 1;
        d[i][i] = 0;
    }
    for (int k = 1; k <= 100; k++)
        for (int i = 1; i <= 100; i++)
            for (int j = 1; j <= 100; j++)
                d[i][j] = min(d[i][j], d[i][k] + d[k][j]);
    printf("%d\n", d[1][100]);
}
