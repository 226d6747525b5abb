// Inputs that aim at what random play rarely reaches.
#include "snake.h"

static void boundary(int index, Random *random, Text *out) {
    SnakePlan plan = {.apple_percent = 100, .coil_from = SNAKE_MAX_TURNS};
    plan.size = BOUNDARY_PICK(&index, 2, 3, 10, SNAKE_MAX_SIZE - 1, SNAKE_MAX_SIZE);
    plan.apples = BOUNDARY_PICK(&index, 0, 1, SNAKE_MAX_APPLES);
    plan.turns = BOUNDARY_PICK(&index, 1, SNAKE_MAX_TURNS);
    // Along the walls is the longest game, and a blind turn at once may be the shortest.
    plan.reckless_percent = BOUNDARY_PICK(&index, 0, 100);
    snake_play(plan, random, out);
}

static int any_size(Random *random) {
    int largest = BOUNDARY_PICK(&(int){random_between(random, 0, 3)}, 5, 8, 25, SNAKE_MAX_SIZE);
    return random_edgy(random, 2, largest);
}

static void target_any_style(Random *random, Text *out) {
    SnakePlan plan = {.size = any_size(random)};
    plan.apples = random_edgy(random, 0, smaller(plan.size * plan.size, SNAKE_MAX_APPLES));
    plan.turns = random_edgy(random, 1, smaller(6 * plan.size, SNAKE_MAX_TURNS));
    plan.apple_percent = random_edgy(random, 2, 100);
    plan.wander_percent = random_edgy(random, 0, 400 / plan.size);
    plan.coil_from = random_between(random, plan.turns / 2, plan.turns * 3 / 2);
    snake_play(plan, random, out);
}

// A short snake that lives long keeps crossing its old path and the cells of eaten apples.
static void target_crowded_paths(Random *random, Text *out) {
    SnakePlan plan = {.size = random_between(random, 3, 6), .apple_percent = 60};
    plan.apples = random_between(random, 2, 2 * plan.size);
    plan.turns = random_between(random, 4, 40);
    plan.wander_percent = random_between(random, 30, 90);
    plan.coil_from = plan.turns - 4;
    snake_play(plan, random, out);
}

static void target_long_games(Random *random, Text *out) {
    SnakePlan plan = {.size = random_edgy(random, 60, SNAKE_MAX_SIZE)};
    plan.turns = random_edgy(random, 10, SNAKE_MAX_TURNS);
    plan.apples = random_edgy(random, 0, SNAKE_MAX_APPLES);
    plan.apple_percent = random_edgy(random, 5, 100);
    plan.coil_from = plan.turns - random_between(random, 0, 1) * 4;
    snake_play(plan, random, out);
}

// A route laid down leg by leg, with no thought for safety.
typedef struct {
    Input input;
    Cell head;
    Direction direction;
    int second;
    int fresh_count;
    Cell fresh[8 * SNAKE_MAX_SIZE]; // the cells in the order first reached, as many as fit
    bool visited[SNAKE_MAX_SIZE + 1][SNAKE_MAX_SIZE + 1];
} Route;

static void go(Route *route, int cells) {
    for (; cells > 0; cells--, route->second++) {
        Cell cell = route->head = neighbour(route->head, route->direction);
        if (snake_on_board(&route->input, cell) && !same_cell(cell, (Cell){1, 1}) &&
            !route->visited[cell.row][cell.col] && route->fresh_count < COUNT_OF(route->fresh)) {
            route->visited[cell.row][cell.col] = true;
            route->fresh[route->fresh_count++] = cell;
        }
    }
}

static void turn(Route *route, char letter) {
    Input *input = &route->input;
    if (input->turn_count < SNAKE_MAX_TURNS) {
        input->turns[input->turn_count++] = (SnakeTurn){route->second, letter};
        route->direction = snake_turned(route->direction, letter);
    }
}

static void put_apples(Route *route, int count, Random *random) {
    Input *input = &route->input;
    count = smaller(count, SNAKE_MAX_APPLES);
    for (int left = route->fresh_count; left > 0; left--) {
        if (random_between(random, 1, left) <= count - input->apple_count) {
            input->apples[input->apple_count++] = route->fresh[left - 1];
        }
    }
}

// Laps a rectangle that is just as long as the snake, or one cell longer or shorter, so that one
// apple missed or counted twice, anywhere on the way, changes the answer.
static void target_the_tail(Random *random, Text *out) {
    Route route = {.input.size = any_size(random), .head = {1, 1}, .direction = EAST};
    int size = route.input.size;
    int height = random_edgy(random, 1, smaller(size - 1, 25));
    int width = random_edgy(random, 1, smaller(size - 1, 25));
    int right = random_edgy(random, width + 1, size);
    go(&route, right - 1);
    turn(&route, 'D');
    go(&route, random_edgy(random, 0, size - 1 - height));
    char way = right + width <= size && random_chance(random, 50) ? 'L' : 'D';
    int legs = random_chance(random, 80) ? random_between(random, 4, 12) : SNAKE_MAX_TURNS;
    for (int leg = 0; leg < legs; leg++) {
        go(&route, leg % 2 == 0 ? height : width);
        turn(&route, way);
    }
    put_apples(&route, 2 * (height + width) - 1 + random_between(random, -1, 1), random);
    snake_write(&route.input, out);
}

// Sweeps a small board row by row with an apple on nearly every cell, until the snake fills it.
static void target_a_full_board(Random *random, Text *out) {
    Route route = {.input.size = random_between(random, 2, 10), .head = {1, 1}, .direction = EAST};
    int size = route.input.size;
    for (int row = 1; row <= size; row++) {
        char letter = row % 2 == 1 ? 'D' : 'L';
        go(&route, size - 1);
        if (row == size) {
            turn(&route, random_chance(random, 50) ? 'L' : 'D');
        } else {
            turn(&route, letter);
            go(&route, 1);
            turn(&route, letter);
        }
    }
    put_apples(&route, route.fresh_count - random_between(random, 0, 1), random);
    snake_write(&route.input, out);
}

// Turns of any date, most of them long after the crash, and apples wherever they fall.
static void target_plain_chance(Random *random, Text *out) {
    Input input = {.size = any_size(random)};
    for (int count = random_between(random, 0, smaller(input.size, 6)); count > 0; count--) {
        int row = random_edgy(random, 1, input.size);
        input.apples[input.apple_count++] = (Cell){row, random_edgy(random, 2, input.size)};
    }
    int second = 0;
    int longest_gap = input.size;
    for (int count = random_between(random, 1, 12); count > 0; count--) {
        longest_gap = random_chance(random, 10) ? SNAKE_MAX_SECOND / 3 : longest_gap;
        second += random_edgy(random, 1, longest_gap);
        if (second <= SNAKE_MAX_SECOND) {
            char letter = random_chance(random, 70) ? 'D' : 'L';
            input.turns[input.turn_count++] = (SnakeTurn){second, letter};
        }
    }
    snake_write(&input, out);
}

static TraceDemand trace_values(const Input *input, const State *state, int *values) {
    values[0] = snake_body_cell(state, 0).row;
    values[1] = snake_body_cell(state, 0).col;
    values[2] = state->length;
    return snake_has_crashed(state) ? TRACE_UNCHECKED : TRACE_DUE;
}

const Judging snake_judging = {
    .problem = &snake_problem,
    .seconds = 1,
    .megabytes = 128,
    .axes = {{"turn_count", .lines = "turn"},
             {"apple_count", .lines = "apple"},
             {"size", .places = {"apple_row", "apple_col"}, .odometer = "turn_second"}},
    .boundary = boundary,
    .boundary_count = 5 * 3 * 2 * 2,
    .targeted = {target_the_tail, target_crowded_paths, target_any_style, target_the_tail,
                 target_plain_chance, target_long_games, target_a_full_board},
    .mistakes = snake_mistakes,
    .trace = {{"second", "row", "col", "length"}, trace_values},
};
