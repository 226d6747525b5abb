#include <bits/stdc++.h>
using namespace std;

int main() {
    vector<string> s(4);
    for (auto &t : s) cin >> t;
    int k;
    cin >> k;
    //@ cerr << "@ 0 " << s[0] << s[1] << s[2] << s[3] << endl;
    for (int q = 0; q < k; q++) {
        int a, b;
        cin >> a >> b;
        a--;
        vector<int> dir(4, 0);
        dir[a] = b;
        for (int i = a; i > 0; i--) {
            if (s[i][6] != s[i - 1][2]) dir[i - 1] = -dir[i];
        }
        for (int i = a; i < 3; i++) {
            if (s[i][2] != s[i + 1][6]) dir[i + 1] = -dir[i];
        }
        for (int i = 0; i < 4; i++) {
            if (dir[i] == 1) s[i] = s[i].back() + s[i].substr(0, 7);
            else if (dir[i] == -1) rotate(s[i].begin(), s[i].begin() + 1, s[i].end());
        }
        //@ cerr << "@ " << q + 1 << ' ' << s[0] << s[1] << s[2] << s[3] << endl;
    }
    int res = 0;
    for (int i = 3; i >= 0; i--) res = res * 2 + (s[i][0] - '0');
    cout << res;
}
