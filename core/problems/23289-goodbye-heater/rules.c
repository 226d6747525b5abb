#include "heaters.h"

void heaters_start(const Input *input, State *state) {
    FOR_EACH_CELL(cell, &input->room) {
        int16_t place = (int16_t)heaters_place(input, cell);
        if (heaters_stands_on(input, cell)) {
            state->heaters[state->heater_count++] = place;
        } else if (BOARD_AT(&input->room, cell) == HEATERS_WATCHED) {
            state->watched[state->watched_count++] = place;
        }
        for (Direction way = EAST; way <= SOUTH; way++) {
            if (heaters_is_open(input, cell, way)) {
                int16_t other = (int16_t)heaters_place(input, neighbour(cell, way));
                state->contacts[state->contact_count++] =
                    (Contact){.first = place, .second = other};
            }
        }
    }
}

// The cells that one strength reaches. They lie in a line, so each has its own row + col.
typedef struct {
    int strength;
    int count;
    Cell cells[2 * HEATERS_STRENGTH - 1];
    uint64_t reached;
} Front;

// A route with the same two legs is a straight one, of a single leg.
static void follow_route(const Input *input, State *state, Front *front, Cell from, Direction first,
                         Direction second) {
    Cell via = neighbour(from, first);
    Gust gust = {from, via, first == second ? via : neighbour(via, second), front->strength, 0};
    if (!board_has(&input->room, gust.to)) {
        return;
    }
    uint64_t bit = UINT64_C(1) << (gust.to.row + gust.to.col);
    if (heaters_is_walled(input, from, first)) {
        gust.closed_leg = 1;
    } else if (first != second && heaters_is_walled(input, via, second)) {
        gust.closed_leg = 2;
    } else if (front->reached & bit) {
        return;
    } else {
        int place = heaters_place(input, gust.to);
        front->reached |= bit;
        front->cells[front->count++] = gust.to;
        state->temperatures[place] += gust.strength;
        state->gains[place] = (int16_t)(state->gains[place] + gust.strength);
        state->strongest[place] = (uint8_t)larger(state->strongest[place], gust.strength);
    }
    state->gusts[state->gust_count++] = gust;
}

static void blow_one(const HeatersRules *rules, const Input *input, State *state) {
    Cell heater = heaters_cell(input, state->heaters[state->blown++]);
    Direction ahead = heaters_facing(input, heater);
    Front front = {.strength = HEATERS_STRENGTH};
    state->gust_count = 0;
    follow_route(input, state, &front, heater, ahead, ahead);
    while (front.strength > 1) {
        Front next = {.strength = front.strength - 1};
        for (int index = 0; index < front.count; index++) {
            follow_route(input, state, &next, front.cells[index], ahead, ahead);
        }
        for (int index = 0; index < 2 * front.count; index++) {
            Direction aside = index % 2 ? turned_right(ahead) : turned_left(ahead);
            Direction first = rules->first_leg(ahead, aside);
            follow_route(input, state, &next, front.cells[index / 2], first,
                         first == ahead ? aside : ahead);
        }
        front = next;
    }
}

static void blow_all(const Input *input, State *state) {
    int count = input->room.rows * input->room.cols;
    for (int place = 0; place < count; place++) {
        state->temperatures[place] += state->gains[place];
    }
}

static Direction sideways_first(Direction ahead, Direction aside) {
    return aside;
}

static void cool_rim(const Input *input, State *state) {
    int rows = input->room.rows;
    int cols = input->room.cols;
    for (int row = 0; row < rows; row++) {
        int stride = row == 0 || row == rows - 1 ? 1 : cols - 1;
        for (int place = row * cols; place < (row + 1) * cols; place += stride) {
            state->lost[place] = state->temperatures[place] > 0;
            state->temperatures[place] -= state->lost[place];
        }
    }
}

static void test_watched(const Input *input, State *state) {
    state->warm_before = state->warm;
    state->warm = 0;
    state->coldest = state->watched[0];
    for (int index = 0; index < state->watched_count; index++) {
        int place = state->watched[index];
        state->warm += state->temperatures[place] >= input->target;
        if (state->temperatures[place] < state->temperatures[state->coldest]) {
            state->coldest = place;
        }
    }
}

static HeatersPhase next_phase(const State *state) {
    if (state->blown < state->heater_count) {
        return HEATERS_BLOW_ONE;
    }
    if (state->phase == HEATERS_TEST) {
        return state->round < HEATERS_MAX_ROUNDS ? HEATERS_BLOW_ALL : HEATERS_GIVE_UP;
    }
    return state->phase < HEATERS_SHARE ? HEATERS_SHARE : state->phase + 1;
}

bool heaters_step_by(const HeatersRules *rules, const Input *input, State *state) {
    if (state->phase == HEATERS_GIVE_UP ||
        (state->phase == HEATERS_TEST && state->warm == state->watched_count)) {
        return false;
    }
    bool opens_round = state->phase == HEATERS_START || state->phase == HEATERS_TEST;
    state->phase = next_phase(state);
    state->round += opens_round;
    if (state->phase == HEATERS_BLOW_ONE) {
        blow_one(rules, input, state);
    } else if (state->phase == HEATERS_BLOW_ALL) {
        blow_all(input, state);
    } else if (state->phase == HEATERS_SHARE) {
        even_out(state->temperatures, state->contacts, state->contact_count, HEATERS_DIVISOR);
    } else if (state->phase == HEATERS_COOL) {
        rules->cool(input, state);
    } else if (state->phase == HEATERS_TEST) {
        test_watched(input, state);
    }
    return true;
}

const HeatersRules heaters_rules = {sideways_first, cool_rim};

bool heaters_step(const Input *input, State *state) {
    return heaters_step_by(&heaters_rules, input, state);
}

// Giving up counts as one more round.
void heaters_answer(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, state->round);
}
