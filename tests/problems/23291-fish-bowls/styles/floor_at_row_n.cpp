#include <algorithm>
#include <cstdio>
#include <cstring>
#include <vector>
using namespace std;

int n, k;
int board[102][102];  // Row n is the floor. Rows and columns count from 1.
int diff[102][102];
//@ void show(int t) { fprintf(stderr, "@ %d", t); for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) fprintf(stderr, " %d", board[i][j]); fputs("\n", stderr); }

void flow(int r1, int c1, int r2, int c2) {
    if (board[r1][c1] == 0 || board[r2][c2] == 0) return;
    int d = (board[r1][c1] - board[r2][c2]) / 5;
    diff[r1][c1] -= d;
    diff[r2][c2] += d;
}

void adjustAndFlatten() {
    memset(diff, 0, sizeof(diff));
    for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= n; c++) {
            flow(r, c, r + 1, c);
            flow(r, c, r, c + 1);
        }
    }
    vector<int> order;
    for (int c = 1; c <= n; c++)
        for (int r = n; r >= 1 && board[r][c]; r--) order.push_back(board[r][c] + diff[r][c]);
    memset(board, 0, sizeof(board));
    for (int c = 1; c <= n; c++) board[n][c] = order[c - 1];
}

int main() {
    scanf("%d %d", &n, &k);
    for (int c = 1; c <= n; c++) scanf("%d", &board[n][c]);
    int turn = 0;
    //@ show(0);
    while (true) {
        int lo = *min_element(board[n] + 1, board[n] + n + 1);
        int hi = *max_element(board[n] + 1, board[n] + n + 1);
        if (hi - lo <= k) break;
        replace(board[n] + 1, board[n] + n + 1, lo, lo + 1);

        for (int step = 0, from = 1;; step++) {
            int width = step / 2 + 1, height = (step + 1) / 2 + 1;
            if (from + width + height - 1 > n) break;
            for (int i = 0; i < height; i++)
                for (int j = 0; j < width; j++)
                    swap(board[n - i][from + j], board[n - width + j][from + width + i]);
            from += width;
        }
        adjustAndFlatten();

        int q = n / 4;
        for (int j = 1; j <= q; j++) {
            swap(board[n][j], board[n - 1][n + 1 - j]);
            swap(board[n][q + j], board[n - 2][3 * q + j]);
            swap(board[n][2 * q + j], board[n - 3][n + 1 - j]);
        }
        adjustAndFlatten();
        turn++;
        //@ show(turn);
    }
    printf("%d\n", turn);
    return 0;
}
