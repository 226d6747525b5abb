#include <cstdio>
#include <cstring>

const int WALL = 1000;
const int FISH_STEP[8] = {-1, -7, -6, -5, 1, 7, 6, 5};
const int SHARK_STEP[4] = {-6, -1, 6, 1};

int fish[36][8], nxt[36][8];
int scent[36];
int shark;
//@ void show(int k) { fprintf(stderr, "@ %d %d", k, shark); for (int p = 0; p < 36; p++) { fprintf(stderr, " %d:", scent[p] >= k - 1 ? scent[p] : -9); for (int d = 0; d < 8; d++) fprintf(stderr, "%d,", fish[p][d]); } fputs("\n", stderr); }

int main() {
    int M, S, x, y, dir;
    scanf("%d %d", &M, &S);
    for (int p = 0; p < 36; p++) scent[p] = WALL;
    for (int i = 1; i <= 4; i++)
        for (int j = 1; j <= 4; j++) scent[i * 6 + j] = -9;
    for (int i = 0; i < M; i++) {
        scanf("%d %d %d", &x, &y, &dir);
        fish[x * 6 + y][dir - 1]++;
    }
    scanf("%d %d", &x, &y);
    shark = x * 6 + y;
    //@ show(0);
    for (int t = 1; t <= S; t++) {
        int cnt[36] = {0};
        memset(nxt, 0, sizeof(nxt));
        for (int p = 0; p < 36; p++) {
            for (int d = 0; d < 8; d++) {
                if (fish[p][d] == 0) continue;
                int to = p, nd = d;
                for (int k = 0; k < 8; k++) {
                    int q = p + FISH_STEP[nd];
                    if (q != shark && t - scent[q] > 2) {
                        to = q;
                        break;
                    }
                    nd = (nd + 7) % 8;
                }
                nxt[to][nd] += fish[p][d];
                cnt[to] += fish[p][d];
            }
        }

        int best = -1, way[3] = {0};
        for (int i = 0; i < 4; i++) {
            int a = shark + SHARK_STEP[i];
            if (scent[a] == WALL) continue;
            for (int j = 0; j < 4; j++) {
                int b = a + SHARK_STEP[j];
                if (scent[b] == WALL) continue;
                for (int k = 0; k < 4; k++) {
                    int c = b + SHARK_STEP[k];
                    if (scent[c] == WALL) continue;
                    int eat = cnt[a] + cnt[b] + (c == a ? 0 : cnt[c]);
                    if (eat > best) best = eat, way[0] = a, way[1] = b, way[2] = c;
                }
            }
        }
        for (int p : way) {
            if (cnt[p] > 0) scent[p] = t;
            memset(nxt[p], 0, sizeof(nxt[p]));
        }
        shark = way[2];

        for (int p = 0; p < 36; p++)
            for (int d = 0; d < 8; d++) fish[p][d] += nxt[p][d];
        //@ show(t);
    }
    int ans = 0;
    for (int p = 0; p < 36; p++)
        for (int d = 0; d < 8; d++) ans += fish[p][d];
    printf("%d\n", ans);
    return 0;
}
