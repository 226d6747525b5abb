#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

struct Node {
    int d, x, y;
    bool operator<(const Node& o) const {
        if (d != o.d) return d > o.d;
        if (x != o.x) return x > o.x;
        return y > o.y;
    }
};

int n, a[20][20];
bool seen[20][20];
int dx[4] = {-1, 0, 0, 1}, dy[4] = {0, -1, 1, 0};

int main() {
    cin >> n;
    priority_queue<Node> q;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            cin >> a[i][j];
            if (a[i][j] == 9) {
                a[i][j] = 0;
                seen[i][j] = true;
                q.push({0, i, j});
            }
        }
    int shark = 2, ate = 0, answer = 0;
    while (!q.empty()) {
        Node cur = q.top();
        q.pop();
        int& cell = a[cur.x][cur.y];
        if (cell > 0 && cell < shark) {
            cell = 0;
            if (++ate == shark) shark++, ate = 0;
            answer = cur.d;
            while (!q.empty()) q.pop();
            memset(seen, 0, sizeof seen);
            seen[cur.x][cur.y] = true;
        }
        for (int k = 0; k < 4; k++) {
            int nx = cur.x + dx[k], ny = cur.y + dy[k];
            if (nx < 0 || ny < 0 || nx >= n || ny >= n) continue;
            if (seen[nx][ny] || a[nx][ny] > shark) continue;
            seen[nx][ny] = true;
            q.push({cur.d + 1, nx, ny});
        }
    }
    cout << answer << "\n";
    return 0;
}
