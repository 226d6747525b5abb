// Inputs for situations that random play rarely reaches.
#include "snake.h"

static void boundary(Input *input, int index, Random *random) {
    SnakePlan plan = {.apple_percent = 100, .crash_from = SNAKE_MAX_TURNS};
    plan.size = BOUNDARY_PICK(&index, 2, 3, 10, SNAKE_MAX_SIZE - 1, SNAKE_MAX_SIZE);
    plan.apples = BOUNDARY_PICK(&index, 0, 1, SNAKE_MAX_APPLES);
    plan.turns = BOUNDARY_PICK(&index, 1, SNAKE_MAX_TURNS);
    // Along the walls is the longest game, and a random turn at once may be the shortest.
    plan.unsafe_percent = BOUNDARY_PICK(&index, 0, 100);
    snake_play(input, plan, random);
}

static int any_size(Random *random) {
    int largest = BOUNDARY_PICK(&(int){random_between(random, 0, 3)}, 5, 8, 25, SNAKE_MAX_SIZE);
    return random_edgy(random, 2, largest);
}

static void target_any_plan(Input *input, Random *random) {
    SnakePlan plan = {.size = any_size(random)};
    plan.apples = random_edgy(random, 0, smaller(plan.size * plan.size, SNAKE_MAX_APPLES));
    plan.turns = random_edgy(random, 1, smaller(6 * plan.size, SNAKE_MAX_TURNS));
    plan.apple_percent = random_edgy(random, 2, 100);
    plan.turn_percent = random_edgy(random, 0, 400 / plan.size);
    plan.crash_from = random_between(random, plan.turns / 2, plan.turns * 3 / 2);
    snake_play(input, plan, random);
}

// A short snake that lives long keeps crossing its old path and the cells of eaten apples.
static void target_crossing_paths(Input *input, Random *random) {
    SnakePlan plan = {.size = random_between(random, 3, 6), .apple_percent = 60};
    plan.apples = random_between(random, 2, 2 * plan.size);
    plan.turns = random_between(random, 4, 40);
    plan.turn_percent = random_between(random, 30, 90);
    plan.crash_from = plan.turns - 4;
    snake_play(input, plan, random);
}

static void target_long_games(Input *input, Random *random) {
    SnakePlan plan = {.size = random_edgy(random, 60, SNAKE_MAX_SIZE)};
    plan.turns = random_edgy(random, 10, SNAKE_MAX_TURNS);
    plan.apples = random_edgy(random, 0, SNAKE_MAX_APPLES);
    plan.apple_percent = random_edgy(random, 5, 100);
    plan.crash_from = plan.turns - random_between(random, 0, 1) * 4;
    snake_play(input, plan, random);
}

// A route built from straight legs, with no test for collisions.
typedef struct {
    Input *input;
    Cell head;
    Direction direction;
    int second;
    int reached_count;
    Cell reached[8 * SNAKE_MAX_SIZE]; // the cells in the order first reached, as many as fit
    bool visited[SNAKE_MAX_SIZE + 1][SNAKE_MAX_SIZE + 1];
} Route;

static void go(Route *route, int cells) {
    for (; cells > 0; cells--, route->second++) {
        Cell cell = route->head = neighbour(route->head, route->direction);
        if (snake_on_board(route->input, cell) && !same_cell(cell, SNAKE_START) &&
            !route->visited[cell.row][cell.col] &&
            route->reached_count < COUNT_OF(route->reached)) {
            route->visited[cell.row][cell.col] = true;
            route->reached[route->reached_count++] = cell;
        }
    }
}

static void turn(Route *route, SnakeSide side) {
    Input *input = route->input;
    if (input->turn_count < SNAKE_MAX_TURNS) {
        input->turns[input->turn_count++] = (SnakeTurn){route->second, side};
        route->direction = snake_turned(route->direction, side);
    }
}

static void put_apples(Route *route, int count, Random *random) {
    Input *input = route->input;
    count = smaller(count, SNAKE_MAX_APPLES);
    for (int left = route->reached_count; left > 0; left--) {
        if (random_between(random, 1, left) <= count - input->apple_count) {
            input->apples[input->apple_count++] = route->reached[left - 1];
        }
    }
}

// Laps a rectangle that is just as long as the snake, or one cell longer or shorter, so that one
// apple missed or counted twice, anywhere on the way, changes the answer.
static void target_tail_collisions(Input *input, Random *random) {
    Route route = {input, SNAKE_START, .direction = EAST};
    int size = input->size = any_size(random);
    int height = random_edgy(random, 1, smaller(size - 1, 25));
    int width = random_edgy(random, 1, smaller(size - 1, 25));
    int right = random_edgy(random, width + 1, size);
    go(&route, right - 1);
    turn(&route, SNAKE_RIGHT);
    go(&route, random_edgy(random, 0, size - 1 - height));
    SnakeSide way = right + width <= size && random_chance(random, 50) ? SNAKE_LEFT : SNAKE_RIGHT;
    int legs = random_chance(random, 80) ? random_between(random, 4, 12) : SNAKE_MAX_TURNS;
    for (int leg = 0; leg < legs; leg++) {
        go(&route, leg % 2 == 0 ? height : width);
        turn(&route, way);
    }
    put_apples(&route, 2 * (height + width) - 1 + random_between(random, -1, 1), random);
}

// Sweeps a small board row by row with an apple on nearly every cell, until the snake fills it.
static void target_full_boards(Input *input, Random *random) {
    Route route = {input, SNAKE_START, .direction = EAST};
    int size = input->size = random_between(random, 2, 10);
    for (int row = 1; row <= size; row++) {
        SnakeSide side = row % 2 == 1 ? SNAKE_RIGHT : SNAKE_LEFT;
        go(&route, size - 1);
        if (row == size) {
            turn(&route, random_chance(random, 50) ? SNAKE_LEFT : SNAKE_RIGHT);
        } else {
            turn(&route, side);
            go(&route, 1);
            turn(&route, side);
        }
    }
    put_apples(&route, route.reached_count - random_between(random, 0, 1), random);
}

// Random apples and random turns, most of them long after the crash.
static void target_uniform(Input *input, Random *random) {
    input->size = any_size(random);
    for (int count = random_between(random, 0, smaller(input->size, 6)); count > 0; count--) {
        int row = random_edgy(random, 1, input->size);
        input->apples[input->apple_count++] = (Cell){row, random_edgy(random, 2, input->size)};
    }
    int second = 0;
    int longest_gap = input->size;
    for (int count = random_between(random, 1, 12); count > 0; count--) {
        longest_gap = random_chance(random, 10) ? SNAKE_MAX_SECOND / 3 : longest_gap;
        second += random_edgy(random, 1, longest_gap);
        if (second <= SNAKE_MAX_SECOND) {
            SnakeSide side = random_chance(random, 70) ? SNAKE_RIGHT : SNAKE_LEFT;
            input->turns[input->turn_count++] = (SnakeTurn){second, side};
        }
    }
}

static TraceDemand trace_values(const Input *input, const State *state, int *values) {
    values[0] = snake_body_cell(state, 0).row;
    values[1] = snake_body_cell(state, 0).col;
    values[2] = state->length;
    return snake_has_crashed(state) ? TRACE_FINAL : TRACE_DUE;
}

static int cell_code(const State *state, Cell cell, int wanted) {
    int held = state->grid[cell.row + 1][cell.col + 1];
    return held == wanted ? 1 : 2 * (held != 0);
}

static void compared_layers(const Input *input, const State *state, Compared *compared) {
    Cell sides = {input->size, input->size};
    Cell head = snake_body_cell(state, 0);
    compare_position(compared, (Cell){head.row - 1, head.col - 1}, sides);
    compare_code(compared, "direction", (int)state->direction);
    compare_number(compared, "length", state->length);
    COMPARE_GRID(compared, "body", COMPARED_CODED_GRID, sides, cell,
                 cell_code(state, cell, SNAKE_CELL_BODY));
    COMPARE_GRID(compared, "apples", COMPARED_CODED_GRID, sides, cell,
                 cell_code(state, cell, SNAKE_CELL_APPLE));
    compared->title = MESSAGE("second", NUMBER("second", state->second));
}

DEFINE_JUDGING(snake, .seconds = 1, .megabytes = 128, .odometer = {"size", "turn_second"},
               .boundary = boundary, .boundary_count = 5 * 3 * 2 * 2,
               .targeted = {target_tail_collisions, target_crossing_paths, target_any_plan,
                            target_tail_collisions, target_uniform, target_long_games,
                            target_full_boards},
               .mistakes = snake_mistakes,
               .trace = {{"second", "row", "col", "length"}, trace_values},
               .compared = compared_layers);
