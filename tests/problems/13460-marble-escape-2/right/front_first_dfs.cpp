#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

const int GONE = -1, NONE = 99;
int n, m, best = NONE;
string board;

int roll(int p, int step, int other) {
    while (board[p + step] != '#' && p + step != other) {
        p += step;
        if (board[p] == 'O') return GONE;
    }
    return p;
}

void dfs(int red, int blue, int tilt) {
    if (tilt > 10 || tilt >= best) return;
    for (int step : {-m, m, -1, 1}) {
        int r, b;
        if (red * step > blue * step) {
            r = roll(red, step, blue);
            b = roll(blue, step, r);
        } else {
            b = roll(blue, step, red);
            r = roll(red, step, b);
        }
        if (b == GONE) continue;
        if (r == GONE) {
            best = min(best, tilt);
            return;
        }
        if (r == red && b == blue) continue;
        dfs(r, b, tilt + 1);
    }
}

int main() {
    cin >> n >> m;
    for (int i = 0; i < n; i++) {
        string row;
        cin >> row;
        board += row;
    }
    dfs(board.find('R'), board.find('B'), 1);
    cout << (best == NONE ? -1 : best) << "\n";
    return 0;
}
