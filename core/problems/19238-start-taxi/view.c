#include "taxi.h"

static Message narrate_choice(const Input *input, const State *state) {
    Cell start = taxi_start_of(input, state->passenger);
    int count = 0;
    int in_row = 0;
    bool is_first = false;
    FOR_EACH_CELL(cell, &input->map) {
        if (taxi_is_nearest(state, cell)) {
            is_first |= count == 0 && same_cell(cell, start);
            in_row += cell.row == start.row;
            count++;
        }
    }
    const char *rule = in_row == 1 ? "chose_topmost" : "chose_leftmost";
    // Only the model of a mistake passes over the first.
    const char *tie = is_first ? rule : "chose_another";
    const char *alone = state->fetch_moves > 0 ? "found" : "found_here";
    return MESSAGE(count == 1 ? alone : tie, NUMBER("passenger", state->passenger + 1),
                   NUMBER("row", start.row + 1), NUMBER("col", start.col + 1),
                   NUMBER("moves", state->fetch_moves), NUMBER("count", count),
                   NUMBER("level", in_row));
}

static Message narrate_drive(const char *id, const State *state, int moves) {
    return MESSAGE(id, NUMBER("passenger", state->passenger + 1), NUMBER("moves", moves),
                   NUMBER("fuel", state->fuel));
}

Message taxi_narrate(const Input *input, const State *state) {
    switch (state->phase) {
    case TAXI_STARTED:
        return MESSAGE("started", NUMBER("row", input->taxi.row), NUMBER("col", input->taxi.col),
                       NUMBER("fuel", state->fuel), NUMBER("count", input->count));
    case TAXI_CHOSE:
        return narrate_choice(input, state);
    case TAXI_FETCHED:
        return narrate_drive(state->fetch_moves ? "fetched" : "boarded", state, state->fetch_moves);
    case TAXI_DELIVERED:
        return narrate_drive(state->fuel ? "delivered" : "just_made_it", state, state->ride_moves);
    case TAXI_REFILLED:
        return MESSAGE(state->refill == 2 * state->ride_moves ? "refilled" : "overfilled",
                       NUMBER("moves", state->ride_moves), NUMBER("refill", state->refill),
                       NUMBER("fuel", state->fuel));
    case TAXI_FINISHED:
        return MESSAGE("finished", NUMBER("fuel", state->fuel));
    case TAXI_NOBODY_REACHED:
        return MESSAGE("nobody_reached", NUMBER("count", input->count - state->served));
    case TAXI_DRY_FETCHING:
        return narrate_drive("dry_fetching", state, state->fetch_moves);
    case TAXI_GOAL_CUT_OFF:
        return MESSAGE("goal_cut_off", NUMBER("passenger", state->passenger + 1));
    default:
        return narrate_drive("dry_riding", state, state->ride_moves);
    }
}

const char *taxi_mark(const State *state) {
    if (taxi_has_failed(state)) {
        return "failed";
    }
    return state->phase == TAXI_DELIVERED ? "delivered" : NULL;
}

void taxi_view_setup(const Input *input, View *view) {
    SHOW(view, AS_NUMBER("size", input->map.rows), AS_BOARD("walls", &input->map));
    begin_list(view, "passengers");
    for (int passenger = 0; passenger < input->count; passenger++) {
        SHOW_ITEM(view, AS_CELL("start", taxi_start_of(input, passenger)),
                  AS_CELL("goal", taxi_goal_of(input, passenger)));
    }
    end_list(view);
}

static bool is_fetching(const State *state) {
    return state->phase == TAXI_CHOSE || state->phase == TAXI_FETCHED ||
           state->phase == TAXI_DRY_FETCHING;
}

// Any shortest way will do, so it is traced back from its end. Returns how many cells it has.
static int trace_path(const Input *input, const State *state, Cell *path) {
    if (!is_fetching(state) && state->phase != TAXI_DELIVERED && state->phase != TAXI_DRY_RIDING) {
        return 0;
    }
    const Board *distances = &state->distances;
    Cell cell = (is_fetching(state) ? taxi_start_of : taxi_goal_of)(input, state->passenger);
    int length = BOARD_AT(distances, cell) + 1;
    Direction way = NORTH;
    for (int moves = length - 1; moves > 0; moves--) {
        path[moves] = cell;
        cell = neighbour(path[moves], way);
        while (!board_has(distances, cell) || BOARD_AT(distances, cell) != moves - 1) {
            way = turned_right(way);
            cell = neighbour(path[moves], way);
        }
    }
    path[0] = cell;
    return length;
}

// A taxi that runs dry is shown where that happens.
static void show_drive(const Input *input, const State *state, View *view) {
    Cell path[BOARD_MAX_SIDE * BOARD_MAX_SIDE] = {0};
    int length = trace_path(input, state, path);
    bool is_dry = state->phase == TAXI_DRY_FETCHING || state->phase == TAXI_DRY_RIDING;
    int driven = state->phase == TAXI_CHOSE ? 0 : larger(length - 1, 0);
    driven = is_dry ? state->fuel : driven;
    SHOW(view, AS_CELL("position", is_dry ? path[driven] : state->position),
         AS_NUMBER("fuel", is_dry ? 0 : state->fuel), AS_NUMBER("driven", driven),
         AS_NUMBER("refill", state->phase == TAXI_REFILLED ? state->refill : 0));
    begin_list(view, "path");
    for (int moves = 0; moves < length; moves++) {
        SHOW(view, AS_CELL(NULL, path[moves]));
    }
    end_list(view);
}

// A search is shown as far as the nearest passenger, or whole if it fails.
static void show_search(const Input *input, const State *state, View *view) {
    bool has_failed = state->phase == TAXI_NOBODY_REACHED || state->phase == TAXI_GOAL_CUT_OFF;
    int furthest = state->phase == TAXI_CHOSE ? state->fetch_moves : -1;
    begin_list(view, "reached");
    FOR_EACH_CELL(cell, &input->map) {
        int distance = BOARD_AT(&state->distances, cell);
        if (within(distance, RANGE(0, has_failed ? INT_MAX : furthest))) {
            SHOW_ITEM(view, AS_CELL("cell", cell), AS_NUMBER("distance", distance));
        }
    }
    end_list(view);
    begin_list(view, "nearest");
    FOR_EACH_CELL(cell, &input->map) {
        if (taxi_is_nearest(state, cell)) {
            SHOW(view, AS_NUMBER(NULL, BOARD_AT(&state->waiting, cell)));
        }
    }
    end_list(view);
}

void taxi_view_state(const Input *input, const State *state, View *view) {
    bool has_passenger = state->phase != TAXI_STARTED && state->phase != TAXI_FINISHED &&
                         state->phase != TAXI_NOBODY_REACHED;
    show_drive(input, state, view);
    SHOW(view, AS_NUMBER("served", state->served),
         AS_NUMBER("chosen", has_passenger ? state->passenger + 1 : 0));
    begin_list(view, "waiting");
    for (int passenger = 0; passenger < input->count; passenger++) {
        Cell start = taxi_start_of(input, passenger);
        if (BOARD_AT(&state->waiting, start)) {
            SHOW(view, AS_NUMBER(NULL, passenger + 1));
        }
    }
    end_list(view);
    show_search(input, state, view);
}
