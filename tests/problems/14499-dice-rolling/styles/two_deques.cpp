#include <cstdio>
#include <deque>
#include <vector>
using namespace std;

int main() {
    int n, m, y, x, k;
    scanf("%d %d %d %d %d", &n, &m, &y, &x, &k);
    vector<vector<int>> v(n, vector<int>(m));
    for (auto &row : v)
        for (auto &cell : row) scanf("%d", &cell);

    deque<int> garo(4, 0), sero(4, 0);
    //@ auto show = [&](int step) { fprintf(stderr, "@ %d %d %d", step, y, x); for (int f : garo) fprintf(stderr, " %d", f); for (int f : sero) fprintf(stderr, " %d", f); for (auto &row : v) for (int f : row) fprintf(stderr, " %d", f); fprintf(stderr, "\n"); }; show(0);
    for (int i = 0; i < k; i++) {
        int op;
        scanf("%d", &op);
        if (op == 1) {
            if (x + 1 >= m) continue;
            x++;
            garo.push_front(garo.back());
            garo.pop_back();
        } else if (op == 2) {
            if (x - 1 < 0) continue;
            x--;
            garo.push_back(garo.front());
            garo.pop_front();
        } else if (op == 3) {
            if (y - 1 < 0) continue;
            y--;
            sero.push_back(sero.front());
            sero.pop_front();
        } else {
            if (y + 1 >= n) continue;
            y++;
            sero.push_front(sero.back());
            sero.pop_back();
        }
        int top = op <= 2 ? garo[1] : sero[1];
        int bottom = op <= 2 ? garo[3] : sero[3];
        if (v[y][x]) {
            bottom = v[y][x];
            v[y][x] = 0;
        } else {
            v[y][x] = bottom;
        }
        garo[1] = sero[1] = top;
        garo[3] = sero[3] = bottom;
        printf("%d\n", top);
        //@ show(i + 1);
    }
}
