#include <stdio.h>

int n, k;
int a[205], robot[205];

void shift(int *v) {
    int last = v[2 * n - 1];
    for (int i = 2 * n - 1; i > 0; i--) v[i] = v[i - 1];
    v[0] = last;
}

void turn(void) {
    shift(a);
    shift(robot);
    robot[n - 1] = 0;
}

void walk(void) {
    for (int i = n - 2; i >= 0; i--) {
        if (robot[i] && !robot[i + 1] && a[i + 1] > 0) {
            robot[i] = 0;
            robot[i + 1] = 1;
            a[i + 1]--;
        }
    }
    robot[n - 1] = 0;
}

void load(void) {
    if (a[0] > 0 && !robot[0]) {
        robot[0] = 1;
        a[0]--;
    }
}

int zeros(void) {
    int cnt = 0;
    for (int i = 0; i < 2 * n; i++) cnt += a[i] == 0;
    return cnt;
}

int main(void) {
    scanf("%d %d", &n, &k);
    for (int i = 0; i < 2 * n; i++) scanf("%d", &a[i]);
    long long step = 0;
    while (1) {
        step++;
        turn();
        walk();
        load();
        if (zeros() >= k) break;
    }
    printf("%lld\n", step);
    return 0;
}
