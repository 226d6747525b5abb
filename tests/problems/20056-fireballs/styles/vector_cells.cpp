#include <iostream>
#include <vector>
using namespace std;

struct Fire {
    int m, s, d;
};

int N, M, K;
vector<Fire> MAP[51][51], arrived[51][51];
int dx[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
int dy[8] = {0, 1, 1, 1, 0, -1, -1, -1};
//@ void show(int k) { cerr << "@ " << k; for (int i = 1; i <= N; i++) for (int j = 1; j <= N; j++) for (Fire f : MAP[i][j]) cerr << " " << i << "," << j << "," << f.m << "," << f.s << "," << f.d; cerr << "\n"; }

void moveAll() {
    for (int i = 1; i <= N; i++) {
        for (int j = 1; j <= N; j++) {
            for (Fire f : MAP[i][j]) {
                int nx = i + dx[f.d] * (f.s % N);
                int ny = j + dy[f.d] * (f.s % N);
                if (nx < 1) nx += N;
                if (ny < 1) ny += N;
                if (nx > N) nx -= N;
                if (ny > N) ny -= N;
                arrived[nx][ny].push_back(f);
            }
            MAP[i][j].clear();
        }
    }
}

void combine(int x, int y) {
    int cnt = arrived[x][y].size();
    if (cnt == 1) MAP[x][y].push_back(arrived[x][y][0]);
    if (cnt >= 2) {
        int mass = 0, speed = 0;
        bool hasOdd = false, hasEven = false;
        for (Fire f : arrived[x][y]) {
            mass += f.m;
            speed += f.s;
            if (f.d % 2) hasOdd = true;
            else hasEven = true;
        }
        mass /= 5;
        speed /= cnt;
        int mixed = hasOdd && hasEven;
        if (mass > 0) {
            for (int k = 0; k < 4; k++) MAP[x][y].push_back({mass, speed, 2 * k + mixed});
        }
    }
    arrived[x][y].clear();
}

int main() {
    cin >> N >> M >> K;
    for (int i = 0; i < M; i++) {
        int r, c, m, s, d;
        cin >> r >> c >> m >> s >> d;
        MAP[r][c].push_back({m, s, d});
    }
    //@ show(0);
    for (int t = 1; t <= K; t++) {
        moveAll();
        for (int i = 1; i <= N; i++)
            for (int j = 1; j <= N; j++) combine(i, j);
        //@ show(t);
    }
    int ans = 0;
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= N; j++)
            for (Fire f : MAP[i][j]) ans += f.m;
    cout << ans << "\n";
    return 0;
}
