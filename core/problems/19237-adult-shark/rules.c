#include "scents.h"

void scents_lay(State *state, int duration) {
    int16_t until = (int16_t)(state->fades + duration);
    for (const Shark *shark = state->sharks, *end = shark + state->count; shark < end; shark++) {
        state->owner[shark->place] = shark->number;
        state->until[shark->place] = until;
    }
}

void scents_start(const Input *input, State *state) {
    int16_t places[SCENTS_MAX_SHARKS + 1] = {0};
    for (int place = 0; place < SCENTS_PLACES; place++) {
        state->until[place] = INT16_MAX;
    }
    FOR_EACH_CELL(cell, &input->sea) {
        places[BOARD_AT(&input->sea, cell)] = (int16_t)scents_place(cell);
        state->until[scents_place(cell)] = 0;
    }
    for (int number = 1; number <= input->count; number++) {
        uint8_t heading = input->sharks[number - 1].heading;
        if (places[number]) {
            state->sharks[state->count++] =
                (Shark){(int16_t)number, places[number], heading, .faced = heading};
        }
    }
    scents_lay(state, input->duration);
}

static uint8_t choice_of(const Input *input, const State *state, const Shark *shark) {
    const uint8_t *list = scents_list(input, shark);
    uint8_t own = SCENTS_NO_WAY;
    for (int rank = 0; rank < SCENTS_WAYS; rank++) {
        int next = scents_ahead(shark, list[rank]);
        if (scents_is_clean(state, next)) {
            return list[rank];
        }
        own = !own && state->owner[next] == shark->number ? list[rank] : own;
    }
    return own;
}

static void choose(const Input *input, State *state) {
    state->second++;
    for (Shark *shark = state->sharks, *end = shark + state->count; shark < end; shark++) {
        shark->faced = shark->heading;
        shark->choice = choice_of(input, state, shark);
    }
}

// The lowest number comes first, so whoever finds its cell entered has lost.
static void move(State *state) {
    int16_t second = (int16_t)state->second;
    int losses = 0;
    for (Shark *shark = state->sharks, *end = shark + state->count; shark < end; shark++) {
        int place = scents_ahead(shark, shark->choice);
        shark->place = (int16_t)place;
        shark->heading = shark->choice ? shark->choice : shark->heading;
        shark->has_lost = state->entered[place] == second;
        losses += shark->has_lost;
        state->entered[place] = second;
    }
    state->losses = losses;
}

static void remove_losers(State *state) {
    int kept = 0;
    for (int index = 0; index < state->count; index++) {
        state->sharks[kept] = state->sharks[index];
        kept += !state->sharks[kept].has_lost;
    }
    state->count = kept;
    state->losses = 0;
}

static bool step_until(const Input *input, State *state, int last_second) {
    if (state->phase == SCENTS_LAY && (state->count == 1 || state->second == last_second)) {
        return false;
    }
    state->phase = state->phase == SCENTS_LAY ? SCENTS_CHOOSE : state->phase + 1;
    if (state->phase == SCENTS_FIGHT && state->losses == 0) {
        state->phase = SCENTS_FADE;
    }
    if (state->phase == SCENTS_CHOOSE) {
        choose(input, state);
    } else if (state->phase == SCENTS_MOVE) {
        move(state);
    } else if (state->phase == SCENTS_FADE) {
        if (state->losses > 0) {
            remove_losers(state);
        }
        state->fades++;
    } else if (state->phase == SCENTS_LAY) {
        scents_lay(state, input->duration);
    }
    return true;
}

bool scents_step(const Input *input, State *state) {
    return step_until(input, state, SCENTS_LAST_SECOND);
}

int scents_final_second(const Input *input, int last) {
    State state = {0};
    scents_start(input, &state);
    while (step_until(input, &state, last)) {
    }
    return state.count == 1 ? state.second : 0;
}

void scents_answer(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, state->count == 1 ? state->second : -1);
}
