#include <stdio.h>

int main(void) {
    int n, map[400], pos = 0;
    int body = 2, total = 0, next = 2, sec = 0;
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) {
        scanf("%d", &map[i]);
        if (map[i] == 9) {
            pos = i;
            map[i] = 0;
        }
    }
    for (;;) {
        //@ fprintf(stderr, "@ %d %d %d %d %d", total, pos, body, next, sec); for (int i = 0; i < n * n; i++) fprintf(stderr, " %d", map[i]); fputs("\n", stderr);
        int queue[400], step[400], front = 0, rear = 0, target = -1;
        for (int i = 0; i < n * n; i++) step[i] = -1;
        step[pos] = 0;
        queue[rear++] = pos;
        while (front < rear) {
            int cur = queue[front++];
            if (target >= 0 && step[cur] > step[target]) break;
            if (map[cur] > 0 && map[cur] < body && (target < 0 || cur < target)) target = cur;
            int adj[4], m = 0;
            if (cur >= n) adj[m++] = cur - n;
            if (cur % n > 0) adj[m++] = cur - 1;
            if (cur % n < n - 1) adj[m++] = cur + 1;
            if (cur + n < n * n) adj[m++] = cur + n;
            for (int k = 0; k < m; k++) {
                if (step[adj[k]] < 0 && map[adj[k]] <= body) {
                    step[adj[k]] = step[cur] + 1;
                    queue[rear++] = adj[k];
                }
            }
        }
        if (target < 0) break;
        sec += step[target];
        map[target] = 0;
        pos = target;
        if (++total == next) next += ++body;
    }
    printf("%d\n", sec);
    return 0;
}
