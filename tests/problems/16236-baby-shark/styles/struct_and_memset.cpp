#include <iostream>
#include <queue>
#include <cstring>
using namespace std;
#define MAX 22
#define FOR(i, n) for (int i = 0; i < (n); i++)

struct Shark { int y, x, sz, eat; } shark;
int N, ans;
int MAP[MAX][MAX], dist[MAX][MAX];
const int dy[] = {1, -1, 0, 0};
const int dx[] = {0, 0, 1, -1};
//@ void show() { static int k; cerr << "@ " << k++ << ' ' << shark.y << ' ' << shark.x << ' ' << shark.sz << ' ' << shark.eat << ' ' << ans; FOR(i, N) FOR(j, N) cerr << ' ' << MAP[i][j]; cerr << endl; }

void bfs() {
    memset(dist, 0, sizeof(dist));
    queue<pair<int, int>> q;
    q.push({shark.y, shark.x});
    dist[shark.y][shark.x] = 1;
    while (!q.empty()) {
        auto [y, x] = q.front();
        q.pop();
        FOR(d, 4) {
            int ny = y + dy[d], nx = x + dx[d];
            if (ny < 0 || nx < 0 || ny >= N || nx >= N) continue;
            if (dist[ny][nx] || MAP[ny][nx] > shark.sz) continue;
            dist[ny][nx] = dist[y][x] + 1;
            q.push({ny, nx});
        }
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    cin >> N;
    FOR(i, N) FOR(j, N) {
        cin >> MAP[i][j];
        if (MAP[i][j] == 9) shark = {i, j, 2, 0};
    }
    //@ show();
    while (1) {
        bfs();
        int best = 1e9, ty = -1, tx = -1;
        FOR(i, N) FOR(j, N) {
            if (dist[i][j] <= 1 || MAP[i][j] == 0 || MAP[i][j] >= shark.sz) continue;
            if (dist[i][j] < best) best = dist[i][j], ty = i, tx = j;
        }
        if (ty == -1) break;
        ans += best - 1;
        MAP[shark.y][shark.x] = 0;
        MAP[ty][tx] = 9;
        shark.y = ty;
        shark.x = tx;
        shark.eat++;
        if (shark.eat == shark.sz) shark.sz++, shark.eat = 0;
        //@ show();
    }
    cout << ans << '\n';
    return 0;
}
