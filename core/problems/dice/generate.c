// Walks the die so that it keeps coming back to cells that it changed, and now and then bumps
// into an edge.
#include "problems/dice/dice.h"

typedef struct {
    int rows;
    int cols;
    Cell position;
    int bump_percent;   // how often an order that leaves the map is kept
    int return_percent; // how often an order is drawn again for leading somewhere new
    bool visited[DICE_MAX_SIDE][DICE_MAX_SIDE];
} Walk;

enum { MAX_DRAWS = 8 }; // on a map of one cell no draw is any better

static int next_order(Walk *walk, Random *random) {
    walk->visited[walk->position.row][walk->position.col] = true;
    for (int draw = 1;; draw++) {
        int order = random_between(random, 1, 4);
        Cell next = neighbour(walk->position, dice_order_direction(order));
        if (!inside_grid(next, walk->rows, walk->cols)) {
            if (draw >= MAX_DRAWS || random_chance(random, walk->bump_percent)) {
                return order;
            }
        } else if (walk->visited[next.row][next.col] ||
                   !random_chance(random, walk->return_percent)) {
            walk->position = next;
            return order;
        }
    }
}

static void write_map(const Walk *walk, Random *random, Text *out) {
    int filled_percent = random_chance(random, 5) ? 0 : random_between(random, 40, 110);
    for (int row = 0; row < walk->rows; row++) {
        int numbers[DICE_MAX_SIDE] = {0};
        for (int col = 0; col < walk->cols; col++) {
            if (!same_cell((Cell){row, col}, walk->position) &&
                random_chance(random, filled_percent)) {
                numbers[col] = random_between(random, 1, DICE_MAX_NUMBER);
            }
        }
        text_add_line(out, numbers, walk->cols);
    }
}

void dice_generate(Sizing sizing, Random *random, Text *out) {
    Dimension side = {1, 3, 3, 7, DICE_MAX_SIDE};
    Walk walk = {0};
    walk.rows = pick_dimension(sizing, random, side);
    walk.cols = pick_dimension(sizing, random, side);
    walk.position.row = random_edgy(random, 0, walk.rows - 1);
    walk.position.col = random_edgy(random, 0, walk.cols - 1);
    walk.bump_percent = random_between(random, 5, 50);
    walk.return_percent = random_between(random, 0, 30);
    int order_count = pick_dimension(sizing, random, (Dimension){1, 12, 20, 50, DICE_MAX_ORDERS});

    TEXT_ADD_LINE(out, walk.rows, walk.cols, walk.position.row, walk.position.col, order_count);
    write_map(&walk, random, out);
    int orders[DICE_MAX_ORDERS];
    for (int index = 0; index < order_count; index++) {
        orders[index] = next_order(&walk, random);
    }
    text_add_line(out, orders, order_count);
}
