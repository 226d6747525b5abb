#include <iostream>
using namespace std;

bool board[10][10];
int score;
//@ void show(int k) { cerr << "@ " << k << " " << score << " "; for (auto &row : board) for (bool v : row) cerr << v; cerr << "\n"; }

void pushGreen(int from) {
    for (int i = from; i >= 4; i--)
        for (int j = 0; j < 4; j++) board[i][j] = board[i - 1][j];
}

void pushBlue(int from) {
    for (int j = from; j >= 4; j--)
        for (int i = 0; i < 4; i++) board[i][j] = board[i][j - 1];
}

int main() {
    int n;
    cin >> n;
    //@ show(0);
    for (int k = 1; k <= n; k++) {
        int t, x, y;
        cin >> t >> x >> y;
        int h = t == 3, w = t == 2;

        int gx = x;
        while (gx + h < 9 && !board[gx + h + 1][y] && !board[gx + h + 1][y + w]) gx++;
        board[gx][y] = board[gx + h][y + w] = true;
        int by = y;
        while (by + w < 9 && !board[x][by + w + 1] && !board[x + h][by + w + 1]) by++;
        board[x][by] = board[x + h][by + w] = true;

        for (int i = 6; i < 10; i++) {
            if (board[i][0] && board[i][1] && board[i][2] && board[i][3]) {
                score++;
                pushGreen(i);
            }
            if (board[0][i] && board[1][i] && board[2][i] && board[3][i]) {
                score++;
                pushBlue(i);
            }
        }
        while (board[5][0] || board[5][1] || board[5][2] || board[5][3]) pushGreen(9);
        while (board[0][5] || board[1][5] || board[2][5] || board[3][5]) pushBlue(9);
        //@ show(k);
    }
    int cnt = 0;
    for (int i = 6; i < 10; i++)
        for (int j = 0; j < 4; j++) cnt += board[i][j] + board[j][i];
    cout << score << "\n" << cnt << "\n";
    return 0;
}
