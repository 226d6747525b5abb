#include "marbles.h"

#include <string.h>

static void enqueue(State *state, Marbles marbles, Position position) {
    position.red = marbles_place(marbles.red);
    position.blue = marbles_place(marbles.blue);
    // NOLINTNEXTLINE(clang-analyzer-core.*): a valid board has both marbles inside its walls
    state->seen[position.red] |= UINT64_C(1) << position.blue;
    state->queue[state->back++] = position;
}

void marbles_start(const Input *input, State *state) {
    const Board *board = &input->board;
    Marbles marbles = {board_find(board, MARBLES_RED), board_find(board, MARBLES_BLUE)};
    enqueue(state, marbles, (Position){0});
}

Cell marbles_roll(const Board *board, Cell marble, Direction direction, Cell other) {
    for (Cell next = neighbour(marble, direction); BOARD_AT(board, next) != MARBLES_WALL;
         next = neighbour(marble, direction)) {
        if (marbles_is_hole(board, next)) {
            return next;
        }
        if (same_cell(next, other)) {
            break;
        }
        marble = next;
    }
    return marble;
}

bool marbles_leads(Cell first, Cell second, Direction direction) {
    Cell step = neighbour((Cell){0, 0}, direction);
    return (first.row - second.row) * step.row + (first.col - second.col) * step.col > 0;
}

// The marble in front goes first, so that the other finds it where it stops.
static Marbles tilt_both(const Board *board, Marbles marbles, Direction direction) {
    bool red_leads = marbles_leads(marbles.red, marbles.blue, direction);
    Cell *front = red_leads ? &marbles.red : &marbles.blue;
    Cell *behind = red_leads ? &marbles.blue : &marbles.red;
    *front = marbles_roll(board, *front, direction, *behind);
    *behind = marbles_roll(board, *behind, direction, *front);
    return marbles;
}

static TiltVerdict classify(const Board *board, const State *state, Tilt tilt) {
    if (marbles_is_hole(board, tilt.after.blue)) {
        return TILT_BLUE_DROPS;
    }
    if (marbles_is_hole(board, tilt.after.red)) {
        return TILT_WINS;
    }
    Bits blues = state->seen[marbles_place(tilt.after.red)];
    return blues >> marbles_place(tilt.after.blue) & 1 ? TILT_SEEN : TILT_QUEUED;
}

const MarblesRules MARBLES_RULES = {
    tilt_both, classify, MARBLES_MOST_TILTS, {NORTH, EAST, SOUTH, WEST}};

static void try_tilts(const MarblesRules *rules, const Board *board, State *state) {
    Position from = state->queue[state->front];
    for (int index = 0; index < DIRECTION_COUNT; index++) {
        Direction direction = rules->order[index];
        Tilt *tilt = &state->tried[direction];
        tilt->direction = direction;
        tilt->after = rules->tilt(board, marbles_at(from), direction);
        tilt->verdict =
            state->outcome == MARBLES_WON ? TILT_UNTRIED : rules->classify(board, state, *tilt);
        if (tilt->verdict == TILT_QUEUED || tilt->verdict == TILT_WINS) {
            enqueue(state, tilt->after,
                    (Position){.tilts = (uint8_t)(from.tilts + 1),
                               .last_tilt = (uint8_t)direction,
                               .parent = (uint16_t)state->front});
        }
        state->outcome = tilt->verdict == TILT_WINS ? MARBLES_WON : state->outcome;
    }
    state->front++;
}

bool marbles_step_by(const MarblesRules *rules, const Input *input, State *state) {
    if (state->outcome == MARBLES_WON &&
        state->tilts_played < state->queue[state->back - 1].tilts) {
        state->tilts_played++;
    } else if (state->outcome != MARBLES_SEARCHING) {
        return false;
    } else if (state->front == state->back) {
        state->outcome = MARBLES_STUCK;
    } else if (state->queue[state->front].tilts == rules->most_tilts) {
        state->outcome = MARBLES_CAPPED;
    } else {
        try_tilts(rules, &input->board, state);
    }
    return true;
}

bool marbles_step(const Input *input, State *state) {
    return marbles_step_by(&MARBLES_RULES, input, state);
}

int marbles_fewest_tilts(const Input *input) {
    MarblesRules rules = MARBLES_RULES;
    rules.most_tilts = UINT8_MAX;
    State state;
    // Generators call this thousands of times, so the queue, which needs no zeroing, is left out.
    memset(&state, 0, offsetof(State, queue));
    marbles_start(input, &state);
    while (marbles_step_by(&rules, input, &state)) {
    }
    return state.tilts_played;
}

void marbles_answer(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, state->outcome == MARBLES_WON ? state->tilts_played : -1);
}
