#include <iostream>
#include <cstring>
using namespace std;

#define MAX 52

int R, C, T;
int MAP[MAX][MAX];
int C_MAP[MAX][MAX];
int cleaner[2];
int dy[4] = {0, 0, 1, -1};
int dx[4] = {1, -1, 0, 0};
//@ void show(int step) { cerr << "@ " << step; for (int y = 1; y <= R; y++) for (int x = 1; x <= C; x++) cerr << ' ' << MAP[y][x]; cerr << endl; }

void Spread() {
    memcpy(C_MAP, MAP, sizeof(MAP));
    for (int y = 1; y <= R; y++) {
        for (int x = 1; x <= C; x++) {
            if (C_MAP[y][x] < 5) continue;
            int value = C_MAP[y][x] / 5;
            for (int k = 0; k < 4; k++) {
                int ny = y + dy[k];
                int nx = x + dx[k];
                if (ny < 1 || nx < 1 || ny > R || nx > C) continue;
                if (MAP[ny][nx] == -1) continue;
                MAP[ny][nx] += value;
                MAP[y][x] -= value;
            }
        }
    }
}

void Wind() {
    int top = cleaner[0];
    for (int i = top - 1; i > 1; i--) MAP[i][1] = MAP[i - 1][1];
    for (int i = 1; i < C; i++) MAP[1][i] = MAP[1][i + 1];
    for (int i = 1; i < top; i++) MAP[i][C] = MAP[i + 1][C];
    for (int i = C; i > 2; i--) MAP[top][i] = MAP[top][i - 1];
    MAP[top][2] = 0;

    int bot = cleaner[1];
    for (int i = bot + 1; i < R; i++) MAP[i][1] = MAP[i + 1][1];
    for (int i = 1; i < C; i++) MAP[R][i] = MAP[R][i + 1];
    for (int i = R; i > bot; i--) MAP[i][C] = MAP[i - 1][C];
    for (int i = C; i > 2; i--) MAP[bot][i] = MAP[bot][i - 1];
    MAP[bot][2] = 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    cin >> R >> C >> T;
    int idx = 0;
    for (int i = 1; i <= R; i++) {
        for (int j = 1; j <= C; j++) {
            cin >> MAP[i][j];
            if (MAP[i][j] == -1) cleaner[idx++] = i;
        }
    }
    //@ int step = 0; show(0);
    while (T--) {
        Spread();
        //@ show(++step);
        Wind();
        //@ show(++step);
    }
    int sum = 0;
    for (int i = 1; i <= R; i++)
        for (int j = 1; j <= C; j++) sum += MAP[i][j];
    cout << sum + 2 << "\n";
    return 0;
}
