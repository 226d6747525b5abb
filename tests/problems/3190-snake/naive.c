/*
 * 3190 without a queue or an occupancy grid: the body follows the head, so it is always the last
 * `length` cells of the head's history.
 */
#include "naive.h"

#include <stdbool.h>

enum {
    MAX_APPLES = 100,
    MAX_ORDERS = 100,
    /* The last order is at 10000 at most, and a wall follows within one board side. */
    MAX_SECONDS = 10000 + 100
};

typedef struct {
    int row;
    int col;
} Cell;

typedef struct {
    int second;
    char turn;
} Order;

static bool contains(const Cell *cells, int count, Cell wanted) {
    for (int i = 0; i < count; i++) {
        if (cells[i].row == wanted.row && cells[i].col == wanted.col) {
            return true;
        }
    }
    return false;
}

/* Rows grow downwards, so a right turn takes east (0, 1) to south (1, 0). */
static Cell turned_right(Cell step) {
    return (Cell){.row = step.col, .col = -step.row};
}

static Cell turned_left(Cell step) {
    return turned_right(turned_right(turned_right(step)));
}

void naive_snake(FILE *in, FILE *out) {
    const int side = naive_read_int(in);

    Cell apples[MAX_APPLES] = {{0, 0}};
    const int apple_count = naive_read_int(in);
    for (int i = 0; i < apple_count; i++) {
        apples[i].row = naive_read_int(in);
        apples[i].col = naive_read_int(in);
    }

    Order orders[MAX_ORDERS];
    const int order_count = naive_read_int(in);
    for (int i = 0; i < order_count; i++) {
        orders[i].second = naive_read_int(in);
        if (fscanf(in, " %c", &orders[i].turn) != 1) {
            abort();
        }
    }

    Cell history[MAX_SECONDS + 1]; /* Indexed by second. */
    history[0] = (Cell){.row = 1, .col = 1};
    Cell step = {.row = 0, .col = 1};
    int length = 1;

    for (int second = 1; second <= MAX_SECONDS; second++) {
        const Cell previous = history[second - 1];
        const Cell head = {.row = previous.row + step.row, .col = previous.col + step.col};

        const bool hits_wall = head.row < 1 || head.row > side || head.col < 1 || head.col > side;
        /* The tail has not moved yet, so all `length` cells count. */
        const bool hits_body = contains(&history[second - length], length, head);
        if (hits_wall || hits_body) {
            fprintf(out, "%d\n", second);
            return;
        }

        /* An apple goes on the first visit, so the history also tells which ones are left. */
        if (contains(apples, apple_count, head) && !contains(history, second, head)) {
            length++;
        }
        history[second] = head;

        for (int i = 0; i < order_count; i++) {
            if (orders[i].second == second) {
                step = orders[i].turn == 'L' ? turned_left(step) : turned_right(step);
            }
        }
    }
    abort(); /* No valid game lasts this long. */
}
