#include <bits/stdc++.h>
using namespace std;

int warp[101];
bool vis[101];

int main() {
    ios_base::sync_with_stdio(0);
    cin.tie(0);
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n + m; i++) {
        int a, b;
        cin >> a >> b;
        warp[a] = b;
    }
    queue<pair<int, int>> q;  // 위치, 굴린 횟수
    q.push({1, 0});
    while (!q.empty()) {
        auto [pos, cnt] = q.front();
        q.pop();
        if (pos == 100) {
            cout << cnt << endl;
            return 0;
        }
        for (int d = 1; d <= 6; d++) {
            int nx = pos + d;
            if (nx > 100) continue;
            if (warp[nx]) nx = warp[nx];
            if (vis[nx]) continue;
            vis[nx] = true;
            q.push({nx, cnt + 1});
        }
    }
}
