#include <cstdio>
#include <cstring>
#include <utility>
#include <vector>
using namespace std;

const int BLANK = 9;
int n, m, total;
int MAP[22][22], tmp[22][22];
bool chk[22][22];
int dy[4] = {0, 1, 0, -1}, dx[4] = {1, 0, -1, 0};
vector<pair<int, int>> normal, rainbow;
//@ void show() { static int k; fprintf(stderr, "@ %d %d", k++, total); for (int y = 1; y <= n; y++) for (int x = 1; x <= n; x++) fprintf(stderr, " %d", MAP[y][x]); fputs("\n", stderr); }

void dfs(int y, int x, int color) {
    chk[y][x] = true;
    if (MAP[y][x] == 0) rainbow.push_back({y, x});
    else normal.push_back({y, x});
    for (int d = 0; d < 4; d++) {
        int ny = y + dy[d], nx = x + dx[d];
        if (!chk[ny][nx] && (MAP[ny][nx] == 0 || MAP[ny][nx] == color)) dfs(ny, nx, color);
    }
}

void down() {
    for (int x = 1; x <= n; x++) {
        for (int y = n; y >= 1; y--) {
            if (MAP[y][x] != BLANK) continue;
            int k = y - 1;
            while (MAP[k][x] == BLANK) k--;
            if (MAP[k][x] != -1) swap(MAP[k][x], MAP[y][x]);
        }
    }
}

int main() {
    scanf("%d %d", &n, &m);
    memset(MAP, -1, sizeof(MAP));
    for (int y = 1; y <= n; y++)
        for (int x = 1; x <= n; x++) scanf("%d", &MAP[y][x]);
    //@ show();
    while (true) {
        vector<pair<int, int>> target;
        pair<int, int> top = {0, 0};
        memset(chk, 0, sizeof(chk));
        for (int y = 1; y <= n; y++) {
            for (int x = 1; x <= n; x++) {
                if (chk[y][x] || MAP[y][x] < 1 || MAP[y][x] == BLANK) continue;
                normal.clear();
                rainbow.clear();
                dfs(y, x, MAP[y][x]);
                for (auto p : rainbow) chk[p.first][p.second] = false;
                pair<int, int> now(normal.size() + rainbow.size(), rainbow.size());
                if (now >= top) {
                    top = now;
                    target = normal;
                    target.insert(target.end(), rainbow.begin(), rainbow.end());
                }
            }
        }
        if (top.first < 2) break;
        total += top.first * top.first;
        for (auto p : target) MAP[p.first][p.second] = BLANK;
        down();
        memcpy(tmp, MAP, sizeof(MAP));
        for (int y = 1; y <= n; y++)
            for (int x = 1; x <= n; x++) MAP[y][x] = tmp[x][n + 1 - y];
        down();
        //@ show();
    }
    printf("%d\n", total);
    return 0;
}
