#include "lab.h"

void lab_start(const Input *input, State *state) {
    const Board *lab = &input->lab;
    state->empty = bits_where(lab, LAB_EMPTY);
    state->infected = state->sources = bits_where(lab, LAB_VIRUS);
    state->safest = -1;
}

Bits lab_spread(Bits infected, Bits open) {
    for (Bits fresh; (fresh = bits_around(infected) & open & ~infected);) {
        infected |= fresh;
    }
    return infected;
}

static bool is_better(const State *state, Bits infected) {
    return bits_count(state->empty & ~infected) - LAB_NEW_WALLS > state->safest;
}

// Tries each third wall after `second`. `certain` is what the virus reaches even with walls on all
// of the untried cells. Every try spreads from there, and the loop ends once that is too much.
static bool find_third_wall(LabAllows *allows, State *state, Bits first, Bits second, int counted) {
    Bits later = state->empty & ~(2 * second - 1);
    Bits open = state->empty & ~first & ~second;
    if (counted + bits_count(later) <= state->tried) {
        return false;
    }
    Bits certain = lab_spread(state->sources, open & ~later);
    for (; later && is_better(state, certain); later &= later - 1) {
        Bits third = bits_first(later);
        if (++counted <= state->tried) {
            continue;
        }
        Bits infected = lab_spread(certain, open & ~third);
        if (is_better(state, infected) && allows(state, first, second, third)) {
            state->tried = counted;
            state->walls = first | second | third;
            state->safest = bits_count(state->empty & ~infected) - LAB_NEW_WALLS;
            return true;
        }
        // The later tries all leave this cell open.
        certain = lab_spread(certain, open & ~(later & ~third));
    }
    return false;
}

static void find_better_walls(LabAllows *allows, State *state) {
    int counted = 0;
    for (Bits firsts = state->empty; firsts; firsts &= firsts - 1) {
        for (Bits seconds = firsts & (firsts - 1); seconds; seconds &= seconds - 1) {
            if (find_third_wall(allows, state, bits_first(firsts), bits_first(seconds), counted)) {
                return;
            }
            counted += bits_count(seconds) - 1;
        }
    }
    state->tried = counted;
    state->is_settled = true;
}

bool lab_step_by(LabAllows *allows, State *state) {
    if (!state->is_settled) {
        find_better_walls(allows, state);
        return true;
    }
    Bits fresh = bits_around(state->infected) & state->empty & ~state->walls & ~state->infected;
    if (fresh) {
        state->waves++;
        state->newest = fresh;
        state->infected |= fresh;
    }
    return fresh != 0;
}

static bool allows_any(const State *state, Bits first, Bits second, Bits third) {
    return true;
}

bool lab_step(const Input *input, State *state) {
    return lab_step_by(allows_any, state);
}

void lab_answer(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, bits_count(state->empty & ~state->walls & ~state->infected));
}
