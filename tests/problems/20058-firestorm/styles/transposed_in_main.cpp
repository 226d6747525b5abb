#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};

int main() {
    int n, q;
    cin >> n >> q;
    int len = 1 << n;
    vector<vector<int>> ice(len, vector<int>(len));  // ice[x][y]
    for (int y = 0; y < len; y++)
        for (int x = 0; x < len; x++) cin >> ice[x][y];
    //@ auto show = [&](int k) { cerr << "@ " << k; for (auto &column : ice) for (int v : column) cerr << ' ' << v; cerr << '\n'; }; show(0);

    for (int t = 1; t <= q; t++) {
        int l;
        cin >> l;
        int k = 1 << l;
        vector<vector<int>> tmp = ice;
        for (int sx = 0; sx < len; sx += k)
            for (int sy = 0; sy < len; sy += k)
                for (int x = 0; x < k; x++)
                    for (int y = 0; y < k; y++)
                        tmp[sx + x][sy + y] = ice[sx + y][sy + k - 1 - x];
        for (int x = 0; x < len; x++) {
            for (int y = 0; y < len; y++) {
                int cnt = 0;
                for (int d = 0; d < 4; d++) {
                    int nx = x + dx[d], ny = y + dy[d];
                    if (nx < 0 || ny < 0 || nx >= len || ny >= len) continue;
                    if (tmp[nx][ny] > 0) cnt++;
                }
                ice[x][y] = cnt >= 3 ? tmp[x][y] : max(0, tmp[x][y] - 1);
            }
        }
        //@ show(t);
    }

    int sum = 0, best = 0;
    vector<vector<bool>> visited(len, vector<bool>(len));
    for (int x = 0; x < len; x++) {
        for (int y = 0; y < len; y++) {
            sum += ice[x][y];
            if (ice[x][y] == 0 || visited[x][y]) continue;
            queue<pair<int, int>> todo;
            todo.push({x, y});
            visited[x][y] = true;
            int area = 0;
            for (; !todo.empty(); todo.pop()) {
                area++;
                for (int d = 0; d < 4; d++) {
                    int nx = todo.front().first + dx[d], ny = todo.front().second + dy[d];
                    if (nx < 0 || ny < 0 || nx >= len || ny >= len) continue;
                    if (ice[nx][ny] == 0 || visited[nx][ny]) continue;
                    visited[nx][ny] = true;
                    todo.push({nx, ny});
                }
            }
            best = max(best, area);
        }
    }
    cout << sum << '\n' << best << '\n';
}
