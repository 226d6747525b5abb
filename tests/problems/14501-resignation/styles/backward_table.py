import sys


def read_input():
    n = int(sys.stdin.readline())
    t = []
    p = []
    for _ in range(n):
        a, b = map(int, sys.stdin.readline().split())
        t.append(a)
        p.append(b)
    return n, t, p


def solution(n, t, p):
    dp = [0] * (n + 1)
    #@ print("@", 0, t, p, dp, file=sys.stderr)
    for i in range(n - 1, -1, -1):
        if i + t[i] > n:
            dp[i] = dp[i + 1]
        else:
            take = p[i] + dp[i + t[i]]
            skip = dp[i + 1]
            dp[i] = max(take, skip)
        #@ print("@", n - i, t, p, dp, file=sys.stderr)
    return dp[0]


N, T, P = read_input()
print(solution(N, T, P))
