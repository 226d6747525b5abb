#include <algorithm>
#include <iostream>
#include <map>
#include <vector>
using namespace std;

int arr[100][100];
int rowSize = 3, colSize = 3;
//@ void show(int t) { cerr << "@ " << t; for (int i = 0; i < 100; i++) for (int j = 0; j < 100; j++) if (arr[i][j]) cerr << " " << i << "," << j << "," << arr[i][j]; cerr << "\n"; }

int main() {
    int r, c, k;
    cin >> r >> c >> k;
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 3; j++) cin >> arr[i][j];

    int sec = 0;
    //@ show(0);
    while (arr[r - 1][c - 1] != k) {
        if (++sec > 100) {
            sec = -1;
            break;
        }
        if (rowSize >= colSize) {
            for (int i = 0; i < rowSize; i++) {
                map<int, int> inRow;
                for (int j = 0; j < colSize; j++) {
                    if (arr[i][j]) inRow[arr[i][j]]++;
                    arr[i][j] = 0;
                }
                vector<pair<int, int>> v;
                for (auto &p : inRow) v.push_back({p.second, p.first});
                sort(v.begin(), v.end());
                int n = min((int)v.size(), 50);
                for (int j = 0; j < n; j++) {
                    arr[i][2 * j] = v[j].second;
                    arr[i][2 * j + 1] = v[j].first;
                }
                colSize = max(colSize, 2 * n);
            }
        } else {
            for (int j = 0; j < colSize; j++) {
                map<int, int> inCol;
                for (int i = 0; i < rowSize; i++) {
                    if (arr[i][j]) inCol[arr[i][j]]++;
                    arr[i][j] = 0;
                }
                vector<pair<int, int>> v;
                for (auto &p : inCol) v.push_back({p.second, p.first});
                sort(v.begin(), v.end());
                int n = min((int)v.size(), 50);
                for (int i = 0; i < n; i++) {
                    arr[2 * i][j] = v[i].second;
                    arr[2 * i + 1][j] = v[i].first;
                }
                rowSize = max(rowSize, 2 * n);
            }
        }
        //@ show(sec);
    }
    cout << sec << '\n';
}
