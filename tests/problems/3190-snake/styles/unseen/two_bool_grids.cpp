#include <bits/stdc++.h>
#define X first
#define Y second
using namespace std;

int n, k, l;
bool apple[104][104], vis[104][104];
queue<pair<int, int>> snake;
queue<pair<int, char>> cmd;
const int dx[] = {-1, 1, 0, 0};
const int dy[] = {0, 0, -1, 1};
const int toLeft[] = {2, 3, 1, 0};
const int toRight[] = {3, 2, 0, 1};
//@ void show(int step, int dir, int t) { cerr << "@ " << step << ' ' << dir << ' ' << t; for (auto q = snake; !q.empty(); q.pop()) cerr << ' ' << q.front().X << ',' << q.front().Y; cerr << ' '; for (int i = 0; i <= n; i++) for (int j = 0; j <= n; j++) cerr << apple[i][j] + 2 * vis[i][j]; cerr << endl; }

bool go(int dir) {
    auto [x, y] = snake.back();
    x += dx[dir];
    y += dy[dir];
    if (x < 0 || y < 0 || x >= n || y >= n || vis[x][y]) return false;
    vis[x][y] = true;
    snake.push({x, y});
    if (apple[x][y]) {
        apple[x][y] = false;
    } else {
        vis[snake.front().X][snake.front().Y] = false;
        snake.pop();
    }
    return true;
}

int main() {
    cin >> n >> k;
    for (int i = 0; i < k; i++) {
        int a, b;
        cin >> a >> b;
        apple[--a][--b] = true;
    }
    cin >> l;
    for (int i = 0; i < l; i++) {
        int s;
        char c;
        cin >> s >> c;
        cmd.push({s, c});
    }
    snake.push({0, 0});
    vis[0][0] = true;
    int dir = 3, t = 0;
    //@ int step = 0; show(0, dir, t);
    while (go(dir)) {
        t++;
        if (!cmd.empty() && cmd.front().X == t) {
            dir = cmd.front().Y == 'L' ? toLeft[dir] : toRight[dir];
            cmd.pop();
        }
        //@ show(++step, dir, t);
    }
    cout << t + 1;
}
