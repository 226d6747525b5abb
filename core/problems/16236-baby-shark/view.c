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
    SHOW(view, AS_NUMBER("side", input->sea.rows));
}

static void show_fish(View *view, const State *state) {
    static const char *const kinds[] = {"smaller", "equal", "larger"};
    begin_list(view, "fish");
    FOR_EACH_CELL(cell, &state->sea) {
        int size = BOARD_AT(&state->sea, cell);
        if (size != SHARK_EMPTY) {
            SHOW_ITEM(view, AS_CELL("cell", cell), AS_NUMBER("size", size),
                      AS_WORD("kind", kinds, (size >= state->size) + (size > state->size)));
        }
    }
    end_list(view);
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

// A search is shown as far as the nearest food, where a solution may stop.
static void show_search(View *view, const State *state) {
    static const Board none = {0};
    bool has_found = state->outcome == SHARK_FOUND;
    const Board *distances =
        has_found || state->outcome == SHARK_STOPPED ? &state->distances : &none;
    int furthest = has_found ? shark_target_distance(state) : INT16_MAX;
    begin_list(view, "reached");
    FOR_EACH_CELL(cell, distances) {
        if (within(BOARD_AT(distances, cell), RANGE(0, furthest))) {
            SHOW_ITEM(view, AS_CELL("cell", cell),
                      AS_NUMBER("distance", BOARD_AT(distances, cell)));
        }
    }
    end_list(view);

    begin_list(view, "blocking");
    FOR_EACH_CELL(cell, distances) {
        Cell from = nearest_neighbour(distances, cell, RANGE(0, furthest - 1));
        if (BOARD_AT(distances, cell) == FLOOD_UNREACHED && !same_cell(from, cell)) {
            SHOW_ITEM(view, AS_CELL("cell", cell),
                      AS_NUMBER("distance", BOARD_AT(distances, from) + 1));
        }
    }
    end_list(view);

    begin_list(view, "nearest");
    FOR_EACH_CELL(cell, distances) {
        if (shark_is_nearest(state, cell)) {
            SHOW(view, AS_CELL(NULL, cell));
        }
    }
    end_list(view);
}

// Any shortest way will do, so it is traced back from the target.
static void show_path(View *view, const State *state) {
    begin_list(view, "path");
    if (state->outcome != SHARK_STARTED && state->outcome != SHARK_STOPPED) {
        Cell path[BOARD_MAX_SIDE * BOARD_MAX_SIDE];
        int length = shark_target_distance(state);
        path[length] = state->target;
        for (int moves = length; moves > 0; moves--) {
            path[moves - 1] = nearest_neighbour(&state->distances, path[moves], RANGE(0, moves));
        }
        for (int moves = 0; moves <= length; moves++) {
            SHOW(view, AS_CELL(NULL, path[moves]));
        }
    }
    end_list(view);
}

void shark_view_state(const Input *input, const State *state, View *view) {
    SHOW(view, AS_CELL("position", state->position), AS_NUMBER("size", state->size),
         AS_NUMBER("eaten", state->eaten), AS_NUMBER("seconds", state->seconds));
    show_fish(view, state);
    show_search(view, state);
    show_path(view, state);
}
