#include "taxi.h"

static Cell any_open_cell(const Board *map, Random *random) {
    Cell cell;
    do {
        cell = board_any_cell(map, random);
    } while (BOARD_AT(map, cell) == TAXI_WALL);
    return taxi_from_one(cell);
}

// Some start where another ride ends, or under the taxi, and some share a goal.
void taxi_draw_passengers(Input *input, int count, Random *random) {
    const Board *map = &input->map;
    input->count = smaller(count, board_count(map, RANGE(TAXI_OPEN, TAXI_OPEN)));
    input->fuel = TAXI_MAX_FUEL;
    Cell last_goal = input->taxi;
    for (int index = 0; index < input->count; index++) {
        Passenger *passenger = &input->passengers[index];
        passenger->start = random_chance(random, 12) ? last_goal : any_open_cell(map, random);
        passenger->goal = random_chance(random, 12) ? last_goal : any_open_cell(map, random);
        last_goal = passenger->goal;
    }
    taxi_repair(input);
}

void taxi_draw(Input *input, Recipe recipe, Random *random) {
    Board *map = &input->map;
    int least_reached = recipe.may_cut_off ? 2 : 2 * recipe.side * recipe.side / 3;
    Board distances;
    Cell taxi;
    do {
        board_reset(map, recipe.side, recipe.side, TAXI_OPEN);
        board_scatter(map, recipe.wall_percent, RANGE(TAXI_WALL, TAXI_WALL), random);
        taxi = board_any_cell(map, random);
        BOARD_AT(map, taxi) = TAXI_OPEN;
    } while (flood(map, taxi, RANGE(TAXI_OPEN, TAXI_OPEN), &distances) < least_reached);
    FOR_EACH_CELL(cell, map) {
        if (!recipe.may_cut_off && BOARD_AT(&distances, cell) == FLOOD_UNREACHED) {
            BOARD_AT(map, cell) = TAXI_WALL;
        }
    }
    input->taxi = taxi_from_one(taxi);
    taxi_draw_passengers(input, recipe.count, random);
}

// The route does not depend on the fuel, so one run with a full tank shows how much it needs.
void taxi_ration(Input *input, int spare) {
    State state = {0};
    int lowest = input->fuel = TAXI_MAX_FUEL;
    taxi_start(input, &state);
    while (taxi_step(input, &state)) {
        lowest = smaller(lowest, state.fuel);
    }
    input->fuel = larger(TAXI_MAX_FUEL - lowest + spare, 1);
}

static int count_ties(const Input *input) {
    State state = {0};
    int ties = 0;
    taxi_start(input, &state);
    while (taxi_step(input, &state)) {
        int nearest = 0;
        FOR_EACH_CELL(cell, &input->map) {
            nearest += taxi_is_nearest(&state, cell);
        }
        ties += nearest > 1;
    }
    return ties;
}

// Sets a fuel that runs out on a later passenger's drive of this kind, if there is one.
static bool run_dry_late(Input *input, TaxiPhase drive) {
    State state = {0};
    int lowest = input->fuel;
    taxi_start(input, &state);
    while (taxi_step(input, &state)) {
        if (state.phase == drive && state.served > 0 && state.fuel < lowest) {
            input->fuel -= state.fuel + 1;
            return true;
        }
        lowest = smaller(lowest, state.fuel);
    }
    return false;
}

void taxi_generate(Input *input, Sizing sizing, Random *random) {
    Recipe recipe = {0};
    recipe.side =
        pick_dimension(sizing, random, (Dimension){TAXI_MIN_SIDE, 5, 6, 8, BOARD_MAX_SIDE});
    recipe.count = pick_dimension(sizing, random, (Dimension){1, 6, 4, 6, TAXI_MAX_PASSENGERS});
    if (sizing >= SIZING_MAX) {
        recipe.wall_percent = random_chance(random, 50) ? 0 : 20;
        taxi_draw(input, recipe, random);
        return;
    }
    recipe.wall_percent = random_between(random, sizing == SIZING_MID ? 15 : 0, 30);
    // Refills soon outgrow the drives, so chance alone hardly ever runs dry late.
    TaxiPhase drive = random_chance(random, 50) ? TAXI_FETCHED : TAXI_DELIVERED;
    for (int left = sizing == SIZING_TINY && random_chance(random, 14) ? 30 : 0; left > 0; left--) {
        taxi_draw(input, recipe, random);
        if (run_dry_late(input, drive)) {
            return;
        }
    }
    recipe.may_cut_off = sizing == SIZING_TINY && random_chance(random, 35);
    recipe.wall_percent += recipe.may_cut_off ? 25 : 0;
    recipe.count += recipe.may_cut_off ? 2 : 0;
    int tries = recipe.may_cut_off ? 1 : 8;
    do {
        taxi_draw(input, recipe, random);
    } while (--tries > 0 && count_ties(input) < 2);
    // Often the fuel only just suffices, or only just fails to.
    int spare = random_between(random, sizing == SIZING_MID ? 0 : -3, 9);
    taxi_ration(input, random_chance(random, 30) ? 0 : spare);
}
