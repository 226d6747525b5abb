#include <bits/stdc++.h>
using namespace std;
#define X first
#define Y second

const int NEG = -987654321;
int n;
vector<pair<int, int>> work;
int cache[16];
//@ void show(int k) { cerr << "@ " << k; for (int i = 0; i < n; i++) cerr << ' ' << work[i].X << ' ' << work[i].Y << ' ' << cache[i]; cerr << endl; }

int solve(int day) {
    if (day > n) return NEG;
    if (day == n) return 0;
    int &ret = cache[day];
    if (ret != -1) return ret;
    int rest = solve(day + 1);
    int take = solve(day + work[day].X) + work[day].Y;
    ret = max(rest, take);
    //@ show(n - day);
    return ret;
}

int main() {
    cin >> n;
    work.resize(n);
    for (auto &w : work) cin >> w.X >> w.Y;
    memset(cache, -1, sizeof(cache));
    //@ show(0);
    cout << solve(0) << "\n";
    return 0;
}
