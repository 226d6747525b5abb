#include "copyspell.h"

void copyspell_start(const Input *input, State *state) {
    for (const Fish *fish = input->fish; fish < input->fish + input->count; fish++) {
        state->fish.at[fish->cell.row - 1][fish->cell.col - 1][fish->heading - 1]++;
    }
    state->total = input->count;
    state->shark = (Cell){input->shark.row - 1, input->shark.col - 1};
    board_reset(&state->smell, COPYSPELL_SIDE, COPYSPELL_SIDE, 0);
}

unsigned copyspell_open_headings(const State *state, Cell cell) {
    unsigned open = 0;
    FOR_EACH_HEADING(heading) {
        Cell next = neighbour(cell, copyspell_direction(heading));
        bool is_open = board_has(&state->smell, next) && !BOARD_AT(&state->smell, next) &&
                       !same_cell(next, state->shark);
        open |= (unsigned)is_open << heading;
    }
    return open;
}

int copyspell_count_turns(unsigned open, int heading, int sense) {
    int turns = 0;
    while (turns < COPYSPELL_HEADINGS &&
           !(open >> wrapped(heading + sense * turns, COPYSPELL_HEADINGS) & 1)) {
        turns++;
    }
    return turns;
}

static void lift_fish(State *state) {
    state->earlier = state->fish;
    state->fish = (School){0};
}

void copyspell_turn(State *state, int sense) {
    lift_fish(state);
    state->sense = sense;
    FOR_EACH_CELL(cell, &state->smell) {
        if (copyspell_count_in(&state->earlier, cell) == 0) {
            continue;
        }
        unsigned open = copyspell_open_headings(state, cell);
        FOR_EACH_HEADING(heading) {
            int turned = heading + sense * copyspell_count_turns(open, heading, sense);
            BOARD_AT(&state->fish, cell)
            [wrapped(turned, COPYSPELL_HEADINGS)] += BOARD_AT(&state->earlier, cell)[heading];
        }
    }
}

// After the turns, a fish faces a closed cell only if all round it are closed.
static void swim(State *state) {
    lift_fish(state);
    FOR_EACH_CELL(cell, &state->smell) {
        if (copyspell_count_in(&state->earlier, cell) == 0) {
            continue;
        }
        unsigned open = copyspell_open_headings(state, cell);
        FOR_EACH_HEADING(heading) {
            Cell to = open >> heading & 1 ? neighbour(cell, copyspell_direction(heading)) : cell;
            BOARD_AT(&state->fish, to)[heading] += BOARD_AT(&state->earlier, cell)[heading];
        }
    }
}

bool copyspell_walk(Cell start, int path, Cell cells[COPYSPELL_PATH_STEPS]) {
    for (int step = 0; step < COPYSPELL_PATH_STEPS; step++) {
        cells[step] = neighbour(step > 0 ? cells[step - 1] : start, copyspell_way(path, step));
        if (!inside_grid(cells[step], COPYSPELL_SIDE, COPYSPELL_SIDE)) {
            return false;
        }
    }
    return true;
}

void copyspell_plan(State *state, uint64_t paths) {
    Board counts;
    FOR_EACH_CELL(cell, &state->smell) {
        BOARD_AT(&counts, cell) = copyspell_count_in(&state->fish, cell);
    }
    state->hunt_start = state->shark;
    state->caught = -1;
    for (int path = 0; path < COPYSPELL_PATHS; path++) {
        Cell cells[COPYSPELL_PATH_STEPS];
        if (!(paths >> path & 1) || !copyspell_walk(state->shark, path, cells)) {
            continue;
        }
        // Only the first cell can be entered twice.
        int caught = BOARD_AT(&counts, cells[0]) + BOARD_AT(&counts, cells[1]) +
                     (same_cell(cells[2], cells[0]) ? 0 : BOARD_AT(&counts, cells[2]));
        if (caught > state->caught) {
            state->caught = caught;
            state->best = 0;
        }
        state->best |= (uint64_t)(caught == state->caught) << path;
    }
}

void copyspell_leave_smell(State *state, Cell cell) {
    BOARD_AT(&state->smell, cell) = COPYSPELL_SMELL_ROUNDS;
    state->fresh |= bit_of(cell);
    state->smelled |= bit_of(cell);
}

static void hunt(State *state) {
    state->earlier = state->fish;
    for (int step = 0; step < COPYSPELL_PATH_STEPS; step++) {
        Direction way = copyspell_way(copyspell_first_path(state->best), step);
        state->shark = neighbour(state->shark, way);
        if (copyspell_count_in(&state->fish, state->shark) > 0) {
            copyspell_leave_smell(state, state->shark);
            memset(BOARD_AT(&state->fish, state->shark), 0, sizeof state->fish.at[0][0]);
        }
    }
    state->total -= state->caught;
}

static Bits older_smells(const State *state) {
    return (bits_where(&state->smell, 1) | bits_where(&state->smell, 2)) & ~state->fresh;
}

static void fade(State *state) {
    for (Bits rest = older_smells(state); rest; rest &= rest - 1) {
        if (--BOARD_AT(&state->smell, bits_cell(rest)) == 0) {
            state->ended |= bits_first(rest);
        }
    }
}

static void add_copies(State *state) {
    state->earlier = state->fish;
    FOR_EACH_CELL(cell, &state->smell) {
        FOR_EACH_HEADING(heading) {
            BOARD_AT(&state->fish, cell)[heading] += BOARD_AT(&state->noted, cell)[heading];
        }
    }
    state->total += state->copies;
}

static void note_fish(State *state) {
    state->round++;
    state->noted = state->fish;
    state->copies = state->total;
    state->fresh = state->ended = 0;
}

bool copyspell_step(const Input *input, State *state) {
    if (state->phase == COPYSPELL_COPY && state->round == input->rounds) {
        return false;
    }
    state->phase = state->phase == COPYSPELL_COPY ? COPYSPELL_NOTE : state->phase + 1;
    if (state->phase == COPYSPELL_FADE && !older_smells(state)) {
        state->phase = COPYSPELL_COPY;
    }
    switch (state->phase) {
    case COPYSPELL_NOTE:
        note_fish(state);
        break;
    case COPYSPELL_TURN:
        copyspell_turn(state, -1);
        break;
    case COPYSPELL_SWIM:
        swim(state);
        break;
    case COPYSPELL_PLAN:
        copyspell_plan(state, UINT64_MAX);
        break;
    case COPYSPELL_HUNT:
        hunt(state);
        break;
    case COPYSPELL_FADE:
        fade(state);
        break;
    default:
        add_copies(state);
    }
    return true;
}

int copyspell_rounds_within(const Input *input, int most, int *total) {
    State state = {0};
    copyspell_start(input, &state);
    while (copyspell_step(input, &state)) {
        if (state.total > most) {
            *total = state.copies;
            return state.round - 1;
        }
    }
    *total = state.total;
    return state.round;
}

void copyspell_answer(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, state->total);
}
