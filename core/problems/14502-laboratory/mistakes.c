#include "problems/lab/lab.h"

static bool allows_beside_virus(const LabState *state, Bits first, Bits second, Bits third) {
    return ((first | second | third) & ~bits_around(state->sources)) == 0;
}

static bool allows_rising_columns(const LabState *state, Bits first, Bits second, Bits third) {
    (void)state;
    return bits_cell(first).col <= bits_cell(second).col &&
           bits_cell(second).col <= bits_cell(third).col;
}

static bool allows_all_but_last(const LabState *state, Bits first, Bits second, Bits third) {
    (void)first;
    (void)second;
    return (state->empty & ~(2 * third - 1)) != 0;
}

// With no choice at all, a program prints whatever its best began as.
static bool step_by(LabAllows *allows, LabState *state, Slip *slip) {
    bool stepped = lab_step_by(allows, state);
    slip->fate = state->is_settled && !state->walls ? FATE_UNKNOWN : slip->fate;
    return stepped;
}

static bool step_beside_virus(const void *input, void *state, Slip *slip) {
    (void)input;
    return step_by(allows_beside_virus, state, slip);
}

static bool step_rising_columns(const void *input, void *state, Slip *slip) {
    (void)input;
    return step_by(allows_rising_columns, state, slip);
}

static bool step_without_last(const void *input, void *state, Slip *slip) {
    (void)input;
    return step_by(allows_all_but_last, state, slip);
}

// Variant 0 keeps the first virus, and variant 1 the last. The others only stand in the way.
static void misread_one_virus(void *input_memory, Slip *slip) {
    Board *lab = &((LabInput *)input_memory)->lab;
    int kept = slip->variant == 0 ? 1 : lab_count(lab, LAB_VIRUS);
    for (Cell cell = {0}; cell.row < lab->rows; cell = board_next(lab, cell)) {
        if (BOARD_AT(lab, cell) == LAB_VIRUS && --kept != 0) {
            BOARD_AT(lab, cell) = LAB_WALL;
        }
    }
}

static void answer_with_walls(const void *input, const void *state_memory, Text *out) {
    (void)input;
    TEXT_ADD_LINE(out, ((const LabState *)state_memory)->safest + LAB_NEW_WALLS);
}

static void answer_less_sources(const void *input, const void *state_memory, Text *out) {
    (void)input;
    const LabState *state = state_memory;
    TEXT_ADD_LINE(out, larger(state->safest - bits_count(state->sources), 0));
}

#define TWO_IN_A_CORNER "3 3/2 2 0/0 0 0/0 0 0"

const Mistake lab_mistakes[] = {
    {"walls_beside_virus", "3 4/2 0 0 0/0 0 0 0/0 0 0 2", .step = step_beside_virus},
    {"columns_only_rise", TWO_IN_A_CORNER, .step = step_rising_columns},
    {"last_cell_skipped", "3 3/0 0 0/0 0 0/2 2 0", .step = step_without_last},
    {"one_virus_spreads", "3 3/2 0 0/0 0 0/0 0 2", 2, .misread = misread_one_virus},
    {"walls_counted_safe", TWO_IN_A_CORNER, .answer = answer_with_walls},
    {"viruses_subtracted_twice", TWO_IN_A_CORNER, .answer = answer_less_sources},
    {0},
};
