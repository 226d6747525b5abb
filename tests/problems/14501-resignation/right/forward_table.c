#include <stdio.h>

int dp[25];

int main(void) {
    int n, t, p;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) {
        scanf("%d %d", &t, &p);
        if (dp[i + t] < dp[i] + p) dp[i + t] = dp[i] + p;
        if (dp[i + 1] < dp[i]) dp[i + 1] = dp[i];
    }
    printf("%d\n", dp[n + 1]);
}
