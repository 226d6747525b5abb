#include <bits/stdc++.h>
using namespace std;

// 위, 북, 동, 서, 남, 아래
const int FROM[5][6] = {
    {}, {3, 1, 0, 5, 4, 2}, {2, 1, 5, 0, 4, 3}, {4, 0, 2, 3, 5, 1}, {1, 5, 2, 3, 0, 4}};
const int dx[5] = {0, 0, 0, -1, 1}, dy[5] = {0, 1, -1, 0, 0};
int cells[1024];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    int n, m, x, y, k;
    cin >> n >> m >> x >> y >> k;
    auto at = [&](int r, int c) -> int& { return cells[r * m + c]; };
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) cin >> at(i, j);
    array<int, 6> dice{};
    while (k--) {
        int d;
        cin >> d;
        int nx = x + dx[d], ny = y + dy[d];
        if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
        x = nx, y = ny;
        auto old = dice;
        for (int i = 0; i < 6; i++) dice[i] = old[FROM[d][i]];
        if (at(x, y)) dice[5] = exchange(at(x, y), 0);
        else at(x, y) = dice[5];
        cout << dice[0] << "\n";
    }
}
