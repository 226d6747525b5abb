#include <algorithm>
#include <array>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;
#define rep(i, n) for (int i = 0; i < (n); ++i)

int n, m, k;
int board[20][20], label[20][20];
vector<int> area = {0};
int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};

bool OOB(int x, int y) { return x < 0 || x >= m || y < 0 || y >= n; }

class Dice {
public:
    int x = 0, y = 0, dir = 0;
    array<int, 6> face = {6, 1, 3, 5, 4, 2};

    void move() {
        if (OOB(x + dx[dir], y + dy[dir])) dir = (dir + 2) % 4;
        x += dx[dir];
        y += dy[dir];
        int ahead = 2 + dir, behind = 2 + (dir + 2) % 4;
        swap(face[0], face[ahead]);
        swap(face[ahead], face[1]);
        swap(face[1], face[behind]);
    }

    void turn(int b) {
        if (face[0] == b) return;
        dir = (dir + (face[0] > b ? 1 : 3)) % 4;
    }
    //@ void show(int step, long long ans) { cerr << "@ " << step << ' ' << x << ' ' << y << ' ' << dir << ' ' << ans; for (int f : face) cerr << ' ' << f; cerr << endl; }
};

void bfs(int sx, int sy) {
    int id = area.size();
    area.push_back(0);
    queue<pair<int, int>> q;
    q.emplace(sx, sy);
    label[sx][sy] = id;
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        area[id]++;
        rep(d, 4) {
            int nx = x + dx[d], ny = y + dy[d];
            if (OOB(nx, ny) || label[nx][ny] || board[nx][ny] != board[x][y]) continue;
            label[nx][ny] = id;
            q.emplace(nx, ny);
        }
    }
}

int main() {
    cin.tie(0)->sync_with_stdio(0);
    cin >> n >> m >> k;
    rep(y, n) rep(x, m) cin >> board[x][y];
    rep(y, n) rep(x, m) if (!label[x][y]) bfs(x, y);

    Dice dice;
    long long ans = 0;
    //@ int step = 0; dice.show(0, ans);
    rep(i, k) {
        dice.move();
        int b = board[dice.x][dice.y];
        ans += b * area[label[dice.x][dice.y]];
        dice.turn(b);
        //@ dice.show(++step, ans);
    }
    cout << ans << '\n';
}
