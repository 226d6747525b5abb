#include <algorithm>
#include <iostream>
using namespace std;

int go[101], memo[101];

int solve(int pos) {
    if (pos == 100) return 0;
    if (memo[pos]) return memo[pos];
    memo[pos] = 1000;
    int best = 1000;
    for (int nx = pos + 1; nx <= min(100, pos + 6); nx++)
        best = min(best, solve(go[nx] ? go[nx] : nx) + 1);
    return memo[pos] = best;
}

int main() {
    int n, m, a, b;
    cin >> n >> m;
    while (cin >> a >> b) go[a] = b;
    cout << solve(1);
}
