#include <cstdio>
#include <cstring>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;

typedef tuple<int, int, int> Node;
struct Point { int y, x; };

int n, m, gas;
int board[22][22]; // -1 is a wall, a positive number is a passenger
bool visited[22][22];
Point car, dest[401];
int dy[4] = {0, 1, 0, -1}, dx[4] = {1, 0, -1, 0};
//@ void show(int k) { fprintf(stderr, "@ %d %d %d %d", k, car.y, car.x, gas); for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) fprintf(stderr, " %d", board[i][j]); fputs("\n", stderr); }

// Drives to the goal of passenger id, or to the nearest passenger if id is 0.
int drive(int id) {
    memset(visited, 0, sizeof visited);
    priority_queue<Node, vector<Node>, greater<Node>> pq;
    pq.push(Node(0, car.y, car.x));
    visited[car.y][car.x] = true;
    while (!pq.empty()) {
        int cost, y, x;
        tie(cost, y, x) = pq.top();
        pq.pop();
        if (cost > gas) return -1;
        if (id == 0 ? board[y][x] > 0 : y == dest[id].y && x == dest[id].x) {
            car = {y, x};
            gas -= cost;
            return cost;
        }
        for (int d = 0; d < 4; d++) {
            int ny = y + dy[d], nx = x + dx[d];
            if (board[ny][nx] < 0 || visited[ny][nx]) continue;
            visited[ny][nx] = true;
            pq.push(Node(cost + 1, ny, nx));
        }
    }
    return -1;
}

int main() {
    scanf("%d %d %d", &n, &m, &gas);
    memset(board, -1, sizeof board);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) {
            scanf("%d", &board[i][j]);
            board[i][j] *= -1;
        }
    scanf("%d %d", &car.y, &car.x);
    for (int i = 1; i <= m; i++) {
        int y, x;
        scanf("%d %d %d %d", &y, &x, &dest[i].y, &dest[i].x);
        board[y][x] = i;
    }
    //@ show(0);
    int served = 0;
    while (served < m && drive(0) >= 0) {
        int id = board[car.y][car.x];
        board[car.y][car.x] = 0;
        int used = drive(id);
        if (used < 0) break;
        gas += used * 2;
        served++;
        //@ show(served);
    }
    printf("%d\n", served == m ? gas : -1);
    return 0;
}
