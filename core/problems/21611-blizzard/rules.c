#include "base/gravity.h"
#include "base/spiral.h"
#include "blizzard.h"

void blizzard_read_line(const Board *board, Line *line) {
    Spiral spiral = spiral_start(board->rows);
    line->length = 0;
    for (int place = 0; place < board->rows * board->rows - 1; place++) {
        spiral_advance(&spiral, board->rows, turned_left);
        line->at[place] = BOARD_AT(board, spiral.position);
        line->length = line->at[place] ? place + 1 : line->length;
    }
}

void blizzard_lay_line(Board *board, const Line *line) {
    Spiral spiral = spiral_start(board->rows);
    BOARD_AT(board, spiral.position) = 0;
    for (int place = 0; place < board->rows * board->rows - 1; place++) {
        spiral_advance(&spiral, board->rows, turned_left);
        BOARD_AT(board, spiral.position) = place < line->length ? line->at[place] : 0;
    }
}

void blizzard_start(const Input *input, State *state) {
    blizzard_read_line(&input->board, &state->line);
}

static void strike(Line *line, Spell spell) {
    for (int distance = 1; distance <= spell.reach; distance++) {
        line->at[blizzard_place_towards(spell.way, distance)] = 0;
    }
}

// Returns whether any marble moved.
static bool pack(Line *line) {
    int moved[BLIZZARD_PLACES];
    int movers = close_gaps(line->at, line->length, 0, NOTHING_FIXED, moved);
    while (line->length > 0 && line->at[line->length - 1] == 0) {
        line->length--;
    }
    return movers > 0;
}

// The three comparisons make one branch, which is rarely taken and so is well predicted.
static bool starts_long_run(const int *at) {
    return ((at[0] ^ at[1]) | (at[0] ^ at[2]) | (at[0] ^ at[3])) == 0;
}

// Removes and scores the first `most` long runs, and returns whether there was one.
static bool burst(State *state, int most) {
    Line *line = &state->line;
    int runs = 0;
    state->gained = 0;
    for (int first = 0; first + BLIZZARD_BURSTING_RUN <= line->length && runs < most; first++) {
        if (starts_long_run(line->at + first)) {
            int value = line->at[first];
            int length = blizzard_run_end(line, first) - first;
            memset(line->at + first, 0, (size_t)length * sizeof(int));
            state->gained += length * value;
            // Only a model of a mistake makes larger values.
            state->burst[smaller(value, BLIZZARD_VALUES) - 1] += length;
            runs++;
            first += length - 1;
        }
    }
    state->score += state->gained;
    state->wave += runs > 0;
    return runs > 0;
}

// A run's pair is written again for each of its marbles, which spares a branch at its end.
static void rewrite(Line *line, const Line *old, int place_count) {
    int pair = -2;
    int length = 0;
    int previous = 0;
    for (int place = 0; place < old->length; place++) {
        int value = old->at[place];
        bool is_same = value == previous;
        pair += 2 * !is_same;
        if (pair == place_count) {
            break;
        }
        length = length * is_same + 1;
        line->at[pair] = length;
        line->at[pair + 1] = previous = value;
    }
    line->length = smaller(pair + 2, place_count);
}

// A phase that would change nothing is left out, but every spell has a strike and a rewrite.
static BlizzardPhase take_phase(const Input *input, State *state, int most_runs) {
    if (state->phase == BLIZZARD_START || state->phase == BLIZZARD_REWRITE) {
        if (state->spell == input->spell_count) {
            return BLIZZARD_END;
        }
        state->wave = 0;
        strike(&state->line, input->spells[state->spell++]);
        return BLIZZARD_STRIKE;
    }
    if (state->phase == BLIZZARD_GROUP) {
        rewrite(&state->line, &state->old, blizzard_place_count(input));
        return BLIZZARD_REWRITE;
    }
    if (state->phase != BLIZZARD_PACK && pack(&state->line)) {
        return BLIZZARD_PACK;
    }
    if (burst(state, most_runs)) {
        return BLIZZARD_BURST;
    }
    return state->line.length > 0 ? BLIZZARD_GROUP : BLIZZARD_REWRITE;
}

bool blizzard_step_with(const Input *input, State *state, int most_runs) {
    if (state->phase == BLIZZARD_END) {
        return false;
    }
    state->old.length = state->line.length;
    memcpy(state->old.at, state->line.at, (size_t)state->line.length * sizeof(int));
    state->phase = take_phase(input, state, most_runs);
    return true;
}

bool blizzard_step(const Input *input, State *state) {
    return blizzard_step_with(input, state, BLIZZARD_PLACES);
}

void blizzard_answer(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, state->score);
}
