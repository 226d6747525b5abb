#include "fireballs.h"

enum { ALL_EVEN, ALL_ODD, MIXED };

static const char *const PARITIES[] = {"even", "odd", "mixed"};

static int parity_of(const Crowd *crowd) {
    return crowd->odd_count == 0 ? ALL_EVEN : crowd->odd_count == crowd->count ? ALL_ODD : MIXED;
}

// The one that the sentence tells of: the largest, and of those the heaviest.
static const Crowd *told_crowd(const State *state) {
    const Crowd *told = state->crowds;
    for (const Crowd *crowd = told; crowd < state->crowds + state->crowd_count; crowd++) {
        int lead = crowd->count - told->count;
        told = lead > 0 || (lead == 0 && crowd->mass_sum > told->mass_sum) ? crowd : told;
    }
    return told;
}

static Message narrate_flight(const Input *input, const State *state) {
    int fastest = 0;
    int wrapping = 0;
    for (const Ball *ball = state->balls; ball < state->balls + state->count; ball++) {
        Cell from = cell_towards(ball_cell(ball), fireballs_direction(ball->heading), -ball->speed);
        wrapping += !inside_grid(from, input->size, input->size);
        fastest = larger(fastest, ball->speed);
    }
    const char *id = state->count == 0 ? "none_left" : fastest >= input->size ? "lapped" : "flew";
    return MESSAGE(id, NUMBER("round", state->round), NUMBER("wrapping", wrapping),
                   NUMBER("crowds", state->crowd_count), NUMBER("size", input->size),
                   NUMBER("speed", fastest), NUMBER("rest", fastest % input->size));
}

static Message narrate_merge(const State *state) {
    const Crowd *crowd = told_crowd(state);
    return MESSAGE("merged", NUMBER("row", crowd->cell.row + 1), NUMBER("col", crowd->cell.col + 1),
                   NUMBER("count", crowd->count), NUMBER("mass_sum", crowd->mass_sum),
                   NUMBER("speed_sum", crowd->speed_sum),
                   TERM("parity", PARITIES[parity_of(crowd)]),
                   NUMBER("others", state->crowd_count - 1));
}

static Message narrate_split(const State *state) {
    const Crowd *crowd = told_crowd(state);
    if (crowd->vanishes) {
        return MESSAGE("vanished", NUMBER("row", crowd->cell.row + 1),
                       NUMBER("col", crowd->cell.col + 1), NUMBER("mass_sum", crowd->mass_sum));
    }
    return MESSAGE("split", NUMBER("count", crowd->count), NUMBER("mass_sum", crowd->mass_sum),
                   NUMBER("mass", crowd->mass), NUMBER("speed_sum", crowd->speed_sum),
                   NUMBER("speed", crowd->speed), TERM("parity", PARITIES[parity_of(crowd)]),
                   TERM("ways", crowd->is_diagonal ? "diagonal" : "straight"));
}

Message fireballs_narrate(const Input *input, const State *state) {
    switch (state->phase) {
    case FIREBALLS_FLY:
        return narrate_flight(input, state);
    case FIREBALLS_MERGE:
        return narrate_merge(state);
    case FIREBALLS_SPLIT:
        return narrate_split(state);
    default:
        return MESSAGE(state->phase == FIREBALLS_START ? "started" : "finished",
                       NUMBER("count", state->count), NUMBER("round", state->round),
                       NUMBER("total", fireballs_total_mass(state)));
    }
}

const char *fireballs_mark(const State *state) {
    if (state->phase != FIREBALLS_SPLIT) {
        return NULL;
    }
    return state->new_count < FIREBALLS_PARTS * state->crowd_count ? "vanished" : "split";
}

void fireballs_view_setup(const Input *input, View *view) {
    SHOW(view, AS_NUMBER("size", input->size), AS_NUMBER("rounds", input->rounds));
}

static void show_crowd(const State *state, const Crowd *crowd, View *view) {
    begin_record(view, NULL);
    SHOW(view, AS_CELL("cell", crowd->cell));
    if (state->phase != FIREBALLS_FLY) {
        SHOW_RECORD(view, "sums", AS_NUMBER("mass", crowd->mass_sum),
                    AS_NUMBER("speed", crowd->speed_sum), AS_NUMBER("count", crowd->count),
                    AS_WORD("parity", PARITIES, parity_of(crowd)));
    }
    if (state->phase == FIREBALLS_SPLIT) {
        SHOW_RECORD(view, "parts", AS_NUMBER("mass", crowd->mass), AS_NUMBER("speed", crowd->speed),
                    AS_FLAG("vanish", crowd->vanishes));
    }
    end_record(view);
}

void fireballs_view_state(const Input *input, const State *state, View *view) {
    static const char *const phases[] = {"start", "fly", "merge", "split", "end"};
    SHOW(view, AS_WORD("phase", phases, state->phase), AS_NUMBER("round", state->round),
         AS_NUMBER("total", fireballs_total_mass(state)), AS_NUMBER("newCount", state->new_count),
         AS_NUMBER("told", told_crowd(state) - state->crowds));
    begin_list(view, "balls");
    for (const Ball *ball = state->balls; ball < state->balls + state->count; ball++) {
        int flown = state->phase == FIREBALLS_FLY ? last_lap(ball->speed, input->size) : 0;
        SHOW_ITEM(view, AS_CELL("cell", ball_cell(ball)), AS_NUMBER("mass", ball->mass),
                  AS_NUMBER("speed", ball->speed), AS_NUMBER("code", ball->heading),
                  AS_DIRECTION("way", fireballs_direction(ball->heading)),
                  AS_NUMBER("flown", flown));
    }
    end_list(view);
    begin_list(view, "crowds");
    for (int index = 0; index < state->crowd_count; index++) {
        show_crowd(state, &state->crowds[index], view);
    }
    end_list(view);
}
