#include <bits/stdc++.h>
using namespace std;

int board[105][105];  // 0 빈칸, 1 사과, 2 뱀
int dx[] = {0, 1, 0, -1};
int dy[] = {1, 0, -1, 0};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, k, l;
    cin >> n >> k;
    for (int i = 0; i < k; i++) {
        int a, b;
        cin >> a >> b;
        board[a][b] = 1;
    }
    cin >> l;
    queue<pair<int, char>> turns;
    while (l--) {
        int x;
        char c;
        cin >> x >> c;
        turns.push({x, c});
    }
    deque<pair<int, int>> snake = {{1, 1}};
    board[1][1] = 2;
    int dir = 0, sec = 0;
    while (true) {
        sec++;
        int nx = snake.front().first + dx[dir];
        int ny = snake.front().second + dy[dir];
        if (nx < 1 || ny < 1 || nx > n || ny > n) break;
        if (board[nx][ny] == 2) break;
        if (board[nx][ny] != 1) {
            board[snake.back().first][snake.back().second] = 0;
            snake.pop_back();
        }
        board[nx][ny] = 2;
        snake.push_front({nx, ny});
        if (!turns.empty() && turns.front().first == sec) {
            dir = turns.front().second == 'D' ? (dir + 1) % 4 : (dir + 3) % 4;
            turns.pop();
        }
    }
    cout << sec << '\n';
}
