#include <cstdio>
#include <map>

// 머리가 그 칸을 마지막으로 지난 시각만 기억한다 (0이면 지난 적 없음)
int stamp[102][102];
bool apple[102][102];

int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    int n, k, l;
    scanf("%d %d", &n, &k);
    for (int i = 0, r, c; i < k; i++) {
        scanf("%d %d", &r, &c);
        apple[r][c] = true;
    }
    std::map<int, char> turn;
    scanf("%d", &l);
    for (int i = 0; i < l; i++) {
        int x;
        char c;
        scanf("%d %c", &x, &c);
        turn[x] = c;
    }
    int y = 1, x = 1, vy = 0, vx = 1, len = 1, t = 0;
    stamp[1][1] = 1;
    for (;;) {
        t++, y += vy, x += vx;
        if (y == 0 || x == 0 || y > n || x > n) break;
        if (stamp[y][x] && t - stamp[y][x] < len) break;
        stamp[y][x] = t + 1;
        if (apple[y][x]) apple[y][x] = false, len++;
        if (turn.count(t)) {
            int old = vy;
            if (turn[t] == 'D') vy = vx, vx = -old;
            else vy = -vx, vx = old;
        }
    }
    printf("%d", t);
}
