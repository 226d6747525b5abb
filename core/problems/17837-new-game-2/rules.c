#include "newgame.h"

void newgame_start(const Input *input, State *state) {
    static const Direction directions[] = {[NEWGAME_RIGHT] = EAST,
                                           [NEWGAME_LEFT] = WEST,
                                           [NEWGAME_UP] = NORTH,
                                           [NEWGAME_DOWN] = SOUTH};
    for (int piece = 0; piece < input->count; piece++) {
        Cell cell = newgame_first_cell(&input->placings[piece]);
        state->cells[piece] = cell;
        state->directions[piece] = directions[input->placings[piece].heading];
        state->stacks[cell.row][cell.col] = (Stack){1, {(uint8_t)piece}};
    }
    state->actor = input->count - 1;
}

static inline void look_ahead(const Input *input, State *state) {
    Cell target = neighbour(state->cells[state->actor], state->directions[state->actor]);
    state->target = target;
    state->target_colour =
        board_has(&input->colours, target) ? BOARD_AT(&input->colours, target) : NEWGAME_BLUE;
}

static inline void lift_next(const Input *input, State *state) {
    if (++state->actor == input->count) {
        state->actor = 0;
        state->turn++;
    }
    state->phase = NEWGAME_LIFTED;
    state->load = newgame_stack_at(state, state->cells[state->actor])->height -
                  newgame_floor(state, state->actor);
    state->flipped = 0;
    state->has_reversed = false;
    look_ahead(input, state);
}

static inline void reverse_actor(const Input *input, State *state) {
    state->directions[state->actor] = reversed(state->directions[state->actor]);
    state->has_reversed = true;
    look_ahead(input, state);
    state->phase = state->target_colour == NEWGAME_BLUE ? NEWGAME_STAYED : NEWGAME_REVERSED;
}

void newgame_flip(State *state, int count) {
    Stack *stack = &state->stacks[state->target.row][state->target.col];
    for (int low = stack->height - count, high = stack->height - 1; low < high; low++, high--) {
        uint8_t lower = stack->pieces[low];
        stack->pieces[low] = stack->pieces[high];
        stack->pieces[high] = lower;
    }
    state->flipped = count;
}

static inline void put_down(State *state) {
    Cell source = state->cells[state->actor];
    Cell target = state->target;
    Stack *from = &state->stacks[source.row][source.col];
    Stack *onto = &state->stacks[target.row][target.col];
    int load = state->load;
    int left = from->height - load;
    int height = onto->height;
    for (int place = left; place < left + load; place++) {
        uint8_t piece = from->pieces[place];
        onto->pieces[height++] = piece;
        state->cells[piece] = target;
    }
    from->height = (uint8_t)left;
    onto->height = (uint8_t)height;
    if (load > 1 && state->target_colour == NEWGAME_RED) {
        newgame_flip(state, load);
    }
    state->phase = NEWGAME_MOVED;
    state->has_tower = height >= NEWGAME_TOWER;
}

static inline bool is_over(const Input *input, const State *state, int last_turn) {
    return state->has_tower || (state->turn == last_turn && state->actor == input->count - 1);
}

bool newgame_step(const Input *input, State *state) {
    if (state->phase == NEWGAME_LIFTED && state->target_colour == NEWGAME_BLUE) {
        reverse_actor(input, state);
    } else if (state->phase == NEWGAME_LIFTED || state->phase == NEWGAME_REVERSED) {
        put_down(state);
    } else if (state->phase == NEWGAME_ENDED) {
        return false;
    } else if (is_over(input, state, NEWGAME_LAST_TURN)) {
        state->phase = NEWGAME_ENDED;
    } else {
        lift_next(input, state);
    }
    return true;
}

int newgame_ending_turn(const Input *input, int most_turns) {
    State state = {0};
    newgame_start(input, &state);
    while (!is_over(input, &state, most_turns)) {
        lift_next(input, &state);
        if (state.target_colour == NEWGAME_BLUE) {
            reverse_actor(input, &state);
        }
        if (state.phase != NEWGAME_STAYED) {
            put_down(&state);
        }
    }
    return state.has_tower ? state.turn : 0;
}

void newgame_answer(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, state->has_tower ? state->turn : -1);
}
