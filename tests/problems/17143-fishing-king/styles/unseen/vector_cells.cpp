#include <cstdio>
#include <vector>
#include <algorithm>
using namespace std;

struct Info {
    int speed, dir, size;
    bool operator<(const Info &o) const { return size > o.size; }
};

int R, C, M, total;
vector<Info> pool[101][101];
int dx[5] = {0, -1, 1, 0, 0};
int dy[5] = {0, 0, 0, 1, -1};
int opposite[5] = {0, 2, 1, 4, 3};
//@ void show(int k) { fprintf(stderr, "@ %d %d", k, total); for (int i = 0; i <= R; i++) for (int j = 0; j <= C; j++) for (Info s : pool[i][j]) fprintf(stderr, " %d,%d,%d,%d,%d", i, j, s.speed, s.dir, s.size); fputs("\n", stderr); }

void Catch(int y) {
    for (int x = 1; x <= R; x++) {
        if (pool[x][y].empty()) continue;
        total += pool[x][y][0].size;
        pool[x][y].clear();
        break;
    }
}

void Move() {
    vector<pair<pair<int, int>, Info>> all;
    for (int x = 1; x <= R; x++)
        for (int y = 1; y <= C; y++)
            if (!pool[x][y].empty()) {
                all.push_back({{x, y}, pool[x][y][0]});
                pool[x][y].pop_back();
            }
    for (auto &e : all) {
        int x = e.first.first, y = e.first.second;
        Info s = e.second;
        int n = s.speed % (s.dir <= 2 ? 2 * R - 2 : 2 * C - 2);
        while (n--) {
            int nx = x + dx[s.dir], ny = y + dy[s.dir];
            if (nx < 1 || nx > R || ny < 1 || ny > C) s.dir = opposite[s.dir];
            x += dx[s.dir];
            y += dy[s.dir];
        }
        pool[x][y].push_back(s);
    }
    for (int x = 1; x <= R; x++)
        for (int y = 1; y <= C; y++)
            if (pool[x][y].size() > 1) {
                sort(pool[x][y].begin(), pool[x][y].end());
                pool[x][y].resize(1);
            }
}

int main() {
    scanf("%d %d %d", &R, &C, &M);
    while (M--) {
        int r, c, s, d, z;
        scanf("%d %d %d %d %d", &r, &c, &s, &d, &z);
        pool[r][c].push_back({s, d, z});
    }
    //@ show(0);
    for (int y = 1; y <= C; y++) {
        Catch(y);
        Move();
        //@ show(y);
    }
    printf("%d", total);
}
