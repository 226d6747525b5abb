#include "clouds.h"

enum { COUNTED, DRY, OUTSIDE, VERDICTS };

static int verdict_on(const State *state, const Cloud *cloud, Direction diagonal) {
    if (cloud->counted & diagonal_bit(diagonal)) {
        return COUNTED;
    }
    return board_has(&state->water, neighbour(cloud_cell(cloud), diagonal)) ? DRY : OUTSIDE;
}

static int count_verdicts(const State *state, const Cloud *cloud, int verdict) {
    int count = 0;
    for (Direction diagonal = NORTH_EAST; diagonal <= NORTH_WEST; diagonal++) {
        count += verdict_on(state, cloud, diagonal) == verdict;
    }
    return count;
}

// The wet cell that the sentence tells of: the first with the most kinds of neighbours.
static const Cloud *told_cloud(const State *state) {
    const Cloud *told = state->clouds;
    int most = 0;
    for (const Cloud *cloud = told; cloud < state->clouds + state->count; cloud++) {
        int kinds = 0;
        for (int verdict = 0; verdict < VERDICTS; verdict++) {
            kinds += count_verdicts(state, cloud, verdict) > 0;
        }
        told = kinds > most ? cloud : told;
        most = larger(most, kinds);
    }
    return told;
}

// It has water enough for a cloud, and only its rain keeps one from rising.
static bool is_barred(const State *state, Cell cell) {
    return state->phase == CLOUDS_RISE && BOARD_AT(&state->wet, cell) &&
           BOARD_AT(&state->water, cell) >= CLOUDS_COST;
}

static Message narrate_drift(const Input *input, const State *state) {
    Command command = clouds_command(input, state);
    Direction direction = clouds_direction(command.way);
    int size = state->water.rows;
    int wrapping = 0;
    for (const Cloud *cloud = state->clouds; cloud < state->clouds + state->count; cloud++) {
        Cell from = cell_towards(cloud_cell(cloud), direction, -command.distance);
        wrapping += !board_has(&state->water, from);
    }
    const char *id = command.distance < size ? "drifted" : "lapped";
    return MESSAGE(state->count > 0 ? id : "no_clouds", NUMBER("command", state->command),
                   TERM("direction", direction_name(direction)),
                   NUMBER("distance", command.distance), NUMBER("wrapping", wrapping),
                   NUMBER("size", size), NUMBER("rest", command.distance % size));
}

static Message narrate_copy(const State *state) {
    const Cloud *told = told_cloud(state);
    return MESSAGE("copied", NUMBER("row", told->row + 1), NUMBER("col", told->col + 1),
                   NUMBER("gain", count_verdicts(state, told, COUNTED)),
                   NUMBER("dry", count_verdicts(state, told, DRY)),
                   NUMBER("outside", count_verdicts(state, told, OUTSIDE)));
}

static Message narrate_rise(const State *state) {
    int barred = 0;
    FOR_EACH_CELL(cell, &state->water) {
        barred += is_barred(state, cell);
    }
    return MESSAGE(state->count > 0 ? "rose" : "none_rose", NUMBER("count", state->count),
                   NUMBER("barred", barred));
}

Message clouds_narrate(const Input *input, const State *state) {
    switch (state->phase) {
    case CLOUDS_START:
        return PLAIN_MESSAGE("started");
    case CLOUDS_DRIFT:
        return narrate_drift(input, state);
    case CLOUDS_RAIN:
        return MESSAGE("rained", NUMBER("count", state->count));
    case CLOUDS_COPY:
        return narrate_copy(state);
    case CLOUDS_RISE:
        return narrate_rise(state);
    default:
        return MESSAGE("finished", NUMBER("total", board_sum(&state->water)));
    }
}

const char *clouds_mark(const State *state) {
    if (state->phase != CLOUDS_RISE) {
        return NULL;
    }
    return state->count > 0 ? "rose" : "none_rose";
}

void clouds_view_setup(const Input *input, View *view) {
    SHOW(view, AS_NUMBER("size", input->water.rows));
    begin_list(view, "commands");
    for (int index = 0; index < input->count; index++) {
        Command command = input->commands[index];
        SHOW_ITEM(view, AS_DIRECTION("way", clouds_direction(command.way)),
                  AS_NUMBER("distance", command.distance),
                  AS_NUMBER("shown", last_lap(command.distance, input->water.rows)));
    }
    end_list(view);
}

static int change_under(const State *state, const Cloud *cloud) {
    switch (state->phase) {
    case CLOUDS_RAIN:
        return 1;
    case CLOUDS_COPY:
        return count_diagonals(cloud->counted);
    case CLOUDS_RISE:
        return -CLOUDS_COST;
    default:
        return 0;
    }
}

static void show_grids(const State *state, View *view) {
    int size = state->water.rows;
    Board changes, wet;
    board_reset(&changes, size, size, 0);
    board_reset(&wet, size, size, 0);
    for (const Cloud *cloud = state->clouds; cloud < state->clouds + state->count; cloud++) {
        BOARD_AT(&changes, cloud_cell(cloud)) = change_under(state, cloud);
    }
    FOR_EACH_CELL(cell, &wet) {
        bool is_wet = state->phase != CLOUDS_END && BOARD_AT(&state->wet, cell);
        BOARD_AT(&wet, cell) = is_wet + is_barred(state, cell);
    }
    SHOW(view, AS_BOARD("water", &state->water), AS_BOARD("changes", &changes),
         AS_BOARD("wet", &wet));
}

static void show_copy(const State *state, View *view) {
    static const char *const verdicts[] = {"counted", "dry", "outside"};
    const Cloud *told = told_cloud(state);
    begin_record(view, "copy");
    SHOW(view, AS_CELL("told", cloud_cell(told)));
    begin_list(view, "diagonals");
    for (Direction diagonal = NORTH_EAST; diagonal <= NORTH_WEST; diagonal++) {
        SHOW_ITEM(view, AS_DIRECTION("way", diagonal),
                  AS_WORD("verdict", verdicts, verdict_on(state, told, diagonal)));
    }
    end_list(view);
    begin_list(view, "counted");
    for (int index = 0; index < state->count; index++) {
        SHOW(view, AS_NUMBER(NULL, state->clouds[index].counted));
    }
    end_list(view);
    end_record(view);
}

void clouds_view_state(const Input *input, const State *state, View *view) {
    static const char *const phases[] = {"start", "drift", "rain", "copy", "rise", "end"};
    SHOW(view, AS_WORD("phase", phases, state->phase), AS_NUMBER("command", state->command),
         AS_NUMBER("total", board_sum(&state->water)));
    show_grids(state, view);
    begin_list(view, "cells");
    for (int index = 0; index < state->count; index++) {
        SHOW(view, AS_CELL(NULL, cloud_cell(&state->clouds[index])));
    }
    end_list(view);
    if (state->phase == CLOUDS_COPY) {
        show_copy(state, view);
    }
}
