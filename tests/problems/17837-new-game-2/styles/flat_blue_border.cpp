#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

const int W = 14;
int color[W * W];
vector<int> cell[W * W];
int pos[10], delta[10];
//@ void show(int t, int k) { cerr << "@ " << t; for (int i = 0; i < k; i++) cerr << ' ' << pos[i] << ',' << delta[i]; for (int i = 0; i < W * W; i++) for (int p : cell[i]) cerr << ' ' << i << ':' << p; cerr << '\n'; }

int main() {
    int n, k;
    cin >> n >> k;
    fill(color, color + W * W, 2);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) cin >> color[i * W + j];
    int offset[5] = {0, 1, -1, -W, W};
    for (int i = 0; i < k; i++) {
        int r, c, d;
        cin >> r >> c >> d;
        pos[i] = r * W + c;
        delta[i] = offset[d];
        cell[pos[i]].push_back(i);
    }

    int turn = 0;
    bool done = false;
    //@ show(0, k);
    while (!done && turn < 1000) {
        turn++;
        for (int i = 0; i < k && !done; i++) {
            int from = pos[i];
            if (color[from + delta[i]] == 2) delta[i] *= -1;
            int to = from + delta[i];
            if (color[to] != 2) {
                auto it = find(cell[from].begin(), cell[from].end(), i);
                if (color[to] == 1) reverse(it, cell[from].end());
                for (auto p = it; p != cell[from].end(); ++p) {
                    cell[to].push_back(*p);
                    pos[*p] = to;
                }
                cell[from].erase(it, cell[from].end());
                if (cell[to].size() >= 4) done = true;
            }
            //@ show((turn - 1) * k + i + 1, k);
        }
    }
    cout << (done ? turn : -1) << '\n';
    return 0;
}
