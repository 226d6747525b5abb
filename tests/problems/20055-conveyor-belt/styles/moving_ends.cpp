#include <iostream>
using namespace std;

int N, K;
int A[201];
bool on[201];
//@ void show(int t, int up, int down, int cnt) { cerr << "@ " << t << ' ' << up << ' ' << down << ' ' << cnt; for (int i = 1; i <= 2 * N; i++) cerr << ' ' << A[i] << ',' << on[i]; cerr << '\n'; }

int before(int p) {
    return p == 1 ? 2 * N : p - 1;
}

int main() {
    cin >> N >> K;
    for (int i = 1; i <= 2 * N; i++) cin >> A[i];

    // The plates stay where they are, and the two ends move backwards.
    int up = 1, down = N;
    int cnt = 0, ans = 0;
    //@ show(0, up, down, cnt);
    while (cnt < K) {
        ans++;
        up = before(up);
        down = before(down);
        on[down] = false;

        for (int nxt = down; nxt != up; nxt = before(nxt)) {
            int cur = before(nxt);
            if (on[cur] && !on[nxt] && A[nxt] > 0) {
                on[cur] = false;
                on[nxt] = nxt != down;
                if (--A[nxt] == 0) cnt++;
            }
        }

        if (A[up] > 0) {
            on[up] = true;
            if (--A[up] == 0) cnt++;
        }
        //@ show(ans, up, down, cnt);
    }
    cout << ans << '\n';
    return 0;
}
