#include <iostream>
#include <vector>
using namespace std;

enum Cell { DIRTY, WALL, CLEAN };

struct Robot {
    int y, x, dir;
};

const int dy[4] = {-1, 0, 1, 0};
const int dx[4] = {0, 1, 0, -1};

bool hasDirty(const vector<vector<int>>& room, const Robot& robot) {
    for (int i = 0; i < 4; i++) {
        if (room[robot.y + dy[i]][robot.x + dx[i]] == DIRTY) return true;
    }
    return false;
}

int simulate(vector<vector<int>>& room, Robot robot) {
    int answer = 0;
    //@ int step = 0;
    while (true) {
        if (room[robot.y][robot.x] == DIRTY) {
            room[robot.y][robot.x] = CLEAN;
            answer++;
        }
        //@ cerr << "@ " << step++ << ' ' << robot.y << ' ' << robot.x << ' ' << robot.dir << ' ' << answer << ' '; for (auto& row : room) for (int v : row) cerr << v; cerr << endl;
        if (hasDirty(room, robot)) {
            robot.dir = (robot.dir + 3) % 4;
            int ny = robot.y + dy[robot.dir];
            int nx = robot.x + dx[robot.dir];
            if (room[ny][nx] == DIRTY) {
                robot.y = ny;
                robot.x = nx;
            }
        } else {
            int by = robot.y - dy[robot.dir];
            int bx = robot.x - dx[robot.dir];
            if (room[by][bx] == WALL) break;
            robot.y = by;
            robot.x = bx;
        }
    }
    return answer;
}

int main() {
    int n, m;
    Robot robot;
    cin >> n >> m;
    cin >> robot.y >> robot.x >> robot.dir;
    vector<vector<int>> room(n, vector<int>(m));
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            cin >> room[i][j];
    cout << simulate(room, robot) << endl;
    return 0;
}
