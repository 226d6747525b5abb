// One list of fireballs. After the move it is sorted, so that those of a cell are adjacent.
#include "naive.h"

typedef struct {
    int row, col, mass, speed, way;
} Fireball;

// Clockwise from up.
static const int ROW_STEP[] = {-1, -1, 0, 1, 1, 1, 0, -1};
static const int COL_STEP[] = {0, 1, 1, 1, 0, -1, -1, -1};

static int wrap(int place, int size) {
    return (place % size + size) % size;
}

static void move(Fireball *ball, int size) {
    ball->row = wrap(ball->row + ROW_STEP[ball->way] * ball->speed, size);
    ball->col = wrap(ball->col + COL_STEP[ball->way] * ball->speed, size);
}

static int compare_cells(const void *left, const void *right) {
    const Fireball *first = left;
    const Fireball *second = right;
    return first->row != second->row ? first->row - second->row : first->col - second->col;
}

static int total_mass(const Fireball *balls, int count) {
    int mass = 0;
    for (int index = 0; index < count; index++) {
        mass += balls[index].mass;
    }
    return mass;
}

// Writes to `next` what becomes of one cell's fireballs, and returns how many it wrote.
static int settle_cell(const Fireball *balls, int count, Fireball *next) {
    if (count < 2) {
        next[0] = balls[0];
        return 1;
    }
    int mass = total_mass(balls, count) / 5;
    if (mass == 0) {
        return 0;
    }
    int speeds = 0;
    int odd = 0;
    for (int index = 0; index < count; index++) {
        speeds += balls[index].speed;
        odd += balls[index].way % 2;
    }
    int first_way = odd == 0 || odd == count ? 0 : 1;
    for (int part = 0; part < 4; part++) {
        next[part] =
            (Fireball){balls[0].row, balls[0].col, mass, speeds / count, first_way + 2 * part};
    }
    return 4;
}

// Writes the fireballs after the round to `next`, and returns how many there are.
static int play_round(Fireball *balls, int count, int size, Fireball *next) {
    for (int index = 0; index < count; index++) {
        move(&balls[index], size);
    }
    qsort(balls, (size_t)count, sizeof(Fireball), compare_cells);
    int next_count = 0;
    int start = 0;
    while (start < count) {
        int end = start + 1;
        while (end < count && compare_cells(&balls[start], &balls[end]) == 0) {
            end++;
        }
        next_count += settle_cell(&balls[start], end - start, &next[next_count]);
        start = end;
    }
    return next_count;
}

void naive_fireballs(FILE *in, FILE *out) {
    int size = naive_read_int(in);
    int count = naive_read_int(in);
    int rounds = naive_read_int(in);
    // A round leaves at most four fireballs in a cell.
    size_t capacity = 4 * (size_t)size * (size_t)size;
    Fireball *balls = calloc(capacity, sizeof(Fireball));
    Fireball *next = calloc(capacity, sizeof(Fireball));
    for (int index = 0; index < count; index++) {
        balls[index].row = naive_read_int(in) - 1;
        balls[index].col = naive_read_int(in) - 1;
        balls[index].mass = naive_read_int(in);
        balls[index].speed = naive_read_int(in);
        balls[index].way = naive_read_int(in);
    }
    for (int round = 0; round < rounds; round++) {
        count = play_round(balls, count, size, next);
        Fireball *old = balls;
        balls = next;
        next = old;
    }
    fprintf(out, "%d\n", total_mass(balls, count));
    free(balls);
    free(next);
}
