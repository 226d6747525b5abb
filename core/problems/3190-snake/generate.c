// Plays the game while writing it. A snake with uniformly random turns hits a wall within
// seconds, which tests little.
#include "snake.h"

typedef struct {
    Random *random;
    Input *input;
    State state;
    SnakePlan plan;
    bool visited[SNAKE_MAX_SIZE + 1][SNAKE_MAX_SIZE + 1];
} Player;

static bool holds_body(const Player *player, Cell cell) {
    return snake_on_board(player->input, cell) &&
           (player->state.grid[cell.row][cell.col] & SNAKE_CELL_BODY);
}

static bool is_safe(const Player *player, Direction direction) {
    Cell cell = snake_cell_beside(&player->state, direction);
    return snake_on_board(player->input, cell) && !holds_body(player, cell);
}

static SnakeSide safe_turn(Player *player, SnakeSide preferred) {
    bool left = is_safe(player, turned_left(player->state.direction));
    bool right = is_safe(player, turned_right(player->state.direction));
    if (left && right) {
        return preferred;
    }
    if (left || right) {
        return left ? SNAKE_LEFT : SNAKE_RIGHT;
    }
    return SNAKE_STRAIGHT;
}

// Returns the turn to make as the present second ends.
static SnakeSide choose_turn(Player *player) {
    const Input *input = player->input;
    Direction direction = player->state.direction;
    if (random_chance(player->random, player->plan.unsafe_percent)) {
        static const SnakeSide sides[] = {SNAKE_STRAIGHT, SNAKE_LEFT, SNAKE_RIGHT};
        return sides[random_between(player->random, 0, 2)];
    }
    if (input->turn_count >= player->plan.crash_from && player->state.length >= 4) {
        if (holds_body(player, snake_cell_beside(&player->state, direction))) {
            return SNAKE_STRAIGHT;
        }
        if (holds_body(player, snake_cell_beside(&player->state, turned_left(direction)))) {
            return SNAKE_LEFT;
        }
        if (holds_body(player, snake_cell_beside(&player->state, turned_right(direction)))) {
            return SNAKE_RIGHT;
        }
        int last = input->turn_count - 1;
        return safe_turn(player, last >= 0 ? input->turns[last].side : SNAKE_RIGHT);
    }
    if (is_safe(player, direction) && !random_chance(player->random, player->plan.turn_percent)) {
        return SNAKE_STRAIGHT;
    }
    return safe_turn(player, random_chance(player->random, 50) ? SNAKE_LEFT : SNAKE_RIGHT);
}

// An apple on a cell that the head has not reached changes nothing that was already played.
static void place_apple(Player *player, Cell cell) {
    player->visited[cell.row][cell.col] = true;
    player->input->apples[player->input->apple_count++] = cell;
    player->state.grid[cell.row][cell.col] = SNAKE_CELL_APPLE;
}

static void play(Player *player) {
    Input *input = player->input;
    snake_start(input, &player->state);
    player->visited[1][1] = true;
    while (true) {
        Cell ahead = snake_cell_beside(&player->state, player->state.direction);
        if (snake_on_board(input, ahead) && !player->visited[ahead.row][ahead.col]) {
            player->visited[ahead.row][ahead.col] = true;
            if (input->apple_count < player->plan.apples &&
                random_chance(player->random, player->plan.apple_percent)) {
                place_apple(player, ahead);
            }
        }
        snake_step(input, &player->state);
        if (snake_has_crashed(&player->state)) {
            return;
        }
        SnakeSide side =
            input->turn_count < player->plan.turns ? choose_turn(player) : SNAKE_STRAIGHT;
        if (side != SNAKE_STRAIGHT) {
            input->turns[input->turn_count++] = (SnakeTurn){player->state.second, side};
            snake_take_turn(input, &player->state);
        }
    }
}

// Picks evenly among the free cells, and uses the played path only when no other cell is left.
static void scatter_remaining_apples(Player *player) {
    Input *input = player->input;
    for (int pass = 0; pass < 2; pass++) {
        int free_cells = 0;
        for (int row = 1; row <= input->size; row++) {
            for (int col = 1; col <= input->size; col++) {
                free_cells += !player->visited[row][col];
            }
        }
        for (int row = 1; row <= input->size; row++) {
            for (int col = 1; col <= input->size; col++) {
                int missing = player->plan.apples - input->apple_count;
                if (player->visited[row][col]) {
                    player->visited[row][col] = false;
                } else if (missing > 0 &&
                           random_between(player->random, 1, free_cells--) <= missing) {
                    place_apple(player, (Cell){row, col});
                }
            }
        }
        player->visited[1][1] = true;
        for (int index = 0; index < input->apple_count; index++) {
            player->visited[input->apples[index].row][input->apples[index].col] = true;
        }
    }
}

// Turns after the crash. Sometimes the last has the latest second allowed.
static void add_late_turns(Player *player) {
    Input *input = player->input;
    int second = player->state.second - 1;
    while (input->turn_count < player->plan.turns) {
        second += random_between(player->random, 1, 3);
        if (input->turn_count + 1 == player->plan.turns && random_chance(player->random, 25)) {
            second = SNAKE_MAX_SECOND;
        }
        SnakeSide side = random_chance(player->random, 50) ? SNAKE_LEFT : SNAKE_RIGHT;
        input->turns[input->turn_count++] = (SnakeTurn){second, side};
    }
}

// So that no program can rely on the order of eating.
static void shuffle_apples(Player *player) {
    Cell *apples = player->input->apples;
    for (int last = player->input->apple_count - 1; last > 0; last--) {
        int picked = random_between(player->random, 0, last);
        Cell apple = apples[picked];
        apples[picked] = apples[last];
        apples[last] = apple;
    }
}

void snake_play(Input *input, SnakePlan plan, Random *random) {
    input->size = plan.size;
    plan.apples = smaller(plan.apples, plan.size * plan.size - 1);
    Player player = {.random = random, .plan = plan, .input = input};
    play(&player);
    scatter_remaining_apples(&player);
    add_late_turns(&player);
    shuffle_apples(&player);
}

void snake_generate(Input *input, Sizing sizing, Random *random) {
    SnakePlan plan = {0};
    plan.size = pick_dimension(sizing, random, (Dimension){2, 4, 7, 14, SNAKE_MAX_SIZE});
    plan.apples = pick_dimension(sizing, random, (Dimension){0, 7, 6, 16, SNAKE_MAX_APPLES});
    plan.turns = pick_dimension(sizing, random, (Dimension){1, 8, 12, 26, SNAKE_MAX_TURNS});

    int expected_seconds = plan.turns * plan.size / 3 + 1;
    plan.apple_percent = random_between(random, 100, 250) * plan.apples / expected_seconds + 1;
    plan.turn_percent = random_between(random, 100, 300) / plan.size;
    if (plan.size == SNAKE_MAX_SIZE && random_chance(random, 15)) {
        plan.turn_percent = 0;
    }
    plan.unsafe_percent = sizing == SIZING_TINY && random_chance(random, 20) ? 40 : 0;
    bool crashes = plan.turn_percent > 0 && random_chance(random, 70);
    plan.crash_from = crashes ? plan.turns - random_between(random, 3, 5) : SNAKE_MAX_TURNS;
    snake_play(input, plan, random);
}
