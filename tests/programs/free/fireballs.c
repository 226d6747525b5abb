#include <stdio.h>
#include <string.h>

typedef struct {
    int row, col, mass, speed, way;
} Ball;

static const int DOWN[] = {-1, -1, 0, 1, 1, 1, 0, -1};
static const int RIGHT[] = {0, 1, 1, 1, 0, -1, -1, -1};
static Ball balls[10004], next[10004];
static int count[51][51], mass[51][51], speed[51][51], odd[51][51];

int main(void) {
    int n, m, k;
    scanf("%d %d %d", &n, &m, &k);
    for (Ball *b = balls; b < balls + m; b++) {
        scanf("%d %d %d %d %d", &b->row, &b->col, &b->mass, &b->speed, &b->way);
    }
    for (int round = 0; round < k; round++) {
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) {
                count[r][c] = mass[r][c] = speed[r][c] = odd[r][c] = 0;
            }
        }
        for (Ball *b = balls; b < balls + m; b++) {
            b->row = (b->row - 1 + (DOWN[b->way] + n) * b->speed) % n + 1;
            b->col = (b->col - 1 + (RIGHT[b->way] + n) * b->speed) % n + 1;
            count[b->row][b->col]++;
            mass[b->row][b->col] += b->mass;
            speed[b->row][b->col] += b->speed;
            odd[b->row][b->col] += b->way % 2;
        }
        int kept = 0;
        for (int i = 0; i < m; i++) {
            if (count[balls[i].row][balls[i].col] == 1) {
                next[kept++] = balls[i];
            }
        }
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) {
                int mixed = odd[r][c] > 0 && odd[r][c] < count[r][c];
                for (int way = mixed; count[r][c] > 1 && mass[r][c] >= 5 && way < 8; way += 2) {
                    next[kept++] = (Ball){r, c, mass[r][c] / 5, speed[r][c] / count[r][c], way};
                }
            }
        }
        m = kept;
        memcpy(balls, next, m * sizeof(Ball));
    }
    int total = 0;
    for (int i = 0; i < m; i++) {
        total += balls[i].mass;
    }
    printf("%d\n", total);
    return 0;
}
