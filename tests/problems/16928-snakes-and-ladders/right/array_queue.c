#include <stdio.h>

int from[31], to[31], total;
int dist[107], queue[128];

int follow(int cell) {
    for (int i = 0; i < total; i++)
        if (from[i] == cell) return to[i];
    return cell;
}

int main(void) {
    int n, m, head = 0, tail = 0;
    scanf("%d %d", &n, &m);
    total = n + m;
    for (int i = 0; i < total; i++) scanf("%d %d", from + i, to + i);
    for (int i = 0; i <= 100; i++) dist[i] = -1;
    dist[1] = 0;
    queue[tail++] = 1;
    while (head < tail) {
        int cur = queue[head++];
        for (int k = 1; k <= 6 && cur + k <= 100; k++) {
            int next = follow(cur + k);
            if (dist[next] != -1) continue;
            dist[next] = dist[cur] + 1;
            queue[tail++] = next;
        }
    }
    printf("%d\n", dist[100]);
    return 0;
}
