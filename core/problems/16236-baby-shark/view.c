#include "shark.h"

static Message narrate_choice(const State *state) {
    const Board *sea = &state->sea;
    int count = 0;
    int in_row = 0;
    bool is_first = false;
    FOR_EACH_CELL(cell, sea) {
        if (shark_is_nearest(state, cell)) {
            is_first |= count == 0 && same_cell(cell, state->target);
            in_row += cell.row == state->target.row;
            count++;
        }
    }
    const char *rule = in_row == 1 ? "chose_topmost" : "chose_leftmost";
    // Only the model of a mistake passes over the first.
    const char *tie = is_first ? rule : "chose_another";
    return MESSAGE(count == 1 ? "found" : tie, NUMBER("row", state->target.row + 1),
                   NUMBER("col", state->target.col + 1),
                   NUMBER("distance", shark_target_distance(state)), NUMBER("count", count),
                   NUMBER("level", in_row));
}

Message shark_narrate(const Input *input, const State *state) {
    switch (state->outcome) {
    case SHARK_STARTED:
        return MESSAGE("started", NUMBER("row", state->position.row + 1),
                       NUMBER("col", state->position.col + 1), NUMBER("size", state->size));
    case SHARK_FOUND:
        return narrate_choice(state);
    case SHARK_STOPPED: {
        int left = board_count(&state->sea, state->edible);
        return MESSAGE(left > 0 ? "cut_off" : "ran_out", NUMBER("count", left),
                       NUMBER("seconds", state->seconds));
    }
    default:
        return MESSAGE(state->outcome == SHARK_GREW ? "grew" : "ate",
                       NUMBER("distance", shark_target_distance(state)),
                       NUMBER("fish", state->target_size), NUMBER("eaten", state->eaten),
                       NUMBER("size", state->size));
    }
}

const char *shark_mark(const State *state) {
    return state->outcome == SHARK_GREW ? "grew" : NULL;
}

void shark_view_setup(const Input *input, View *view) {
    json_int(json, "side", input->sea.rows);
}

static void view_cell(View *view, const char *key, Cell cell) {
    json_cell(json, key, (Cell){cell.row + 1, cell.col + 1});
}

static void view_fish(const State *state, View *view) {
    const Board *sea = &state->sea;
    json_begin_array(json, "fish");
    FOR_EACH_CELL(cell, sea) {
        int size = BOARD_AT(sea, cell);
        if (size != SHARK_EMPTY) {
            const char *if_not_food = size == state->size ? "equal" : "larger";
            json_begin_object(json, NULL);
            view_cell(json, "cell", cell);
            json_int(json, "size", size);
            json_string(json, "kind", size < state->size ? "smaller" : if_not_food);
            json_end_object(json);
        }
    }
    json_end_array(json);
}

// A search is shown as far as the nearest food, where a solution may stop.
static Range distances_shown(const State *state) {
    return RANGE(0, state->outcome == SHARK_FOUND ? shark_target_distance(state) : INT16_MAX);
}

// The neighbour with the least distance in the range, or else the cell itself.
static Cell nearest_neighbour(const Board *distances, Cell cell, Range wanted) {
    Cell nearest = cell;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        Cell next = neighbour(cell, (Direction)direction);
        if (board_has(distances, next) && within(BOARD_AT(distances, next), wanted)) {
            nearest = next;
            wanted.max = BOARD_AT(distances, next) - 1;
        }
    }
    return nearest;
}

static void view_at_distance(View *view, Cell cell, int distance) {
    json_begin_object(json, NULL);
    view_cell(json, "cell", cell);
    json_int(json, "distance", distance);
    json_end_object(json);
}

static void view_search(const State *state, View *view) {
    bool is_shown = state->outcome == SHARK_FOUND || state->outcome == SHARK_STOPPED;
    const Board *distances = &state->distances;
    int rows = is_shown ? distances->rows : 0;
    Range shown = distances_shown(state);
    json_begin_array(json, "reached");
    for (Cell cell = {0}; cell.row < rows; cell = board_next(distances, cell)) {
        if (within(BOARD_AT(distances, cell), shown)) {
            view_at_distance(json, cell, BOARD_AT(distances, cell));
        }
    }
    json_end_array(json);

    json_begin_array(json, "blocking");
    for (Cell cell = {0}; cell.row < rows; cell = board_next(distances, cell)) {
        Cell from = nearest_neighbour(distances, cell, RANGE(0, shown.max - 1));
        if (BOARD_AT(distances, cell) == FLOOD_UNREACHED && !same_cell(from, cell)) {
            view_at_distance(json, cell, BOARD_AT(distances, from) + 1);
        }
    }
    json_end_array(json);

    json_begin_array(json, "nearest");
    for (Cell cell = {0}; cell.row < rows; cell = board_next(distances, cell)) {
        if (shark_is_nearest(state, cell)) {
            view_cell(json, NULL, cell);
        }
    }
    json_end_array(json);
}

// Any shortest way will do, so it is traced back from the target.
static void view_path(const State *state, View *view) {
    json_begin_array(json, "path");
    if (state->outcome != SHARK_STARTED && state->outcome != SHARK_STOPPED) {
        Cell path[SHARK_MAX_SIDE * SHARK_MAX_SIDE];
        int length = shark_target_distance(state);
        path[length] = state->target;
        for (int moves = length; moves > 0; moves--) {
            path[moves - 1] = nearest_neighbour(&state->distances, path[moves], RANGE(0, moves));
        }
        for (int moves = 0; moves <= length; moves++) {
            view_cell(json, NULL, path[moves]);
        }
    }
    json_end_array(json);
}

void shark_view_state(const Input *input, const State *state, View *view) {
    view_cell(json, "position", state->position);
    json_int(json, "size", state->size);
    json_int(json, "eaten", state->eaten);
    json_int(json, "seconds", state->seconds);
    view_fish(state, json);
    view_search(state, json);
    view_path(state, json);
}
