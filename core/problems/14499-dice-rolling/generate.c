// Walks the die so that it keeps coming back to cells that it changed, and now and then bumps
// into an edge.
#include "dice.h"

typedef struct {
    int rows;
    int cols;
    Cell position;
    int bump_percent;
    int return_percent;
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

void dice_walk(Input *input, int bump_percent, int return_percent, Random *random) {
    Walk walk = {input->map.rows, input->map.cols, input->start, bump_percent,
                 .return_percent = return_percent};
    for (int index = 0; index < input->order_count; index++) {
        input->orders[index] = (uint8_t)next_order(&walk, random);
    }
}

void dice_fill_map(Input *input, int filled_percent, Random *random) {
    board_scatter(&input->map, filled_percent, RANGE(1, DICE_MAX_NUMBER), random);
    input->map.at[input->start.row][input->start.col] = 0;
}

void dice_generate(Sizing sizing, Random *random, Text *out) {
    Dimension side = {1, 3, 3, 7, DICE_MAX_SIDE};
    Input input = {0};
    input.map.rows = pick_dimension(sizing, random, side);
    input.map.cols = pick_dimension(sizing, random, side);
    input.order_count = pick_dimension(sizing, random, (Dimension){1, 12, 20, 50, DICE_MAX_ORDERS});
    input.start.row = random_edgy(random, 0, input.map.rows - 1);
    input.start.col = random_edgy(random, 0, input.map.cols - 1);
    dice_fill_map(&input, random_chance(random, 5) ? 0 : random_between(random, 40, 110), random);
    int bump_percent = random_between(random, 5, 50);
    dice_walk(&input, bump_percent, random_between(random, 0, 30), random);
    dice_write(&input, out);
}
