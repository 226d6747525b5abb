#include <deque>
#include <iostream>
using namespace std;

int n, m, k;
int add[10][10], nutrient[10][10];
deque<int> tree[10][10];
int dx[8] = {-1, -1, -1, 0, 0, 1, 1, 1};
int dy[8] = {-1, 0, 1, -1, 1, -1, 0, 1};
//@ void show(int t) { cerr << "@ " << t; for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) { cerr << " " << nutrient[i][j]; for (int age : tree[i][j]) cerr << "," << age; } cerr << "\n"; }

int main() {
    cin >> n >> m >> k;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            cin >> add[i][j];
            nutrient[i][j] = 5;
        }
    }
    while (m--) {
        int x, y, z;
        cin >> x >> y >> z;
        tree[x - 1][y - 1].push_back(z);
    }
    //@ show(0);
    for (int year = 0; year < k; year++) {
        int parents[10][10] = {};
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                int fed = 0, compost = 0;
                for (int &age : tree[i][j]) {
                    if (nutrient[i][j] < age) {
                        compost += age / 2;
                        continue;
                    }
                    nutrient[i][j] -= age++;
                    fed++;
                    if (age % 5 == 0) parents[i][j]++;
                }
                tree[i][j].resize(fed);
                nutrient[i][j] += compost;
            }
        }
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                for (int d = 0; d < 8; d++) {
                    int x = i + dx[d], y = j + dy[d];
                    if (x < 0 || y < 0 || x >= n || y >= n) continue;
                    tree[x][y].insert(tree[x][y].begin(), parents[i][j], 1);
                }
                nutrient[i][j] += add[i][j];
            }
        }
        //@ show(year + 1);
    }
    int answer = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) answer += tree[i][j].size();
    cout << answer << '\n';
}
