#include "lab.h"

static bool allows_beside_virus(const State *state, Bits first, Bits second, Bits third) {
    return ((first | second | third) & ~bits_around(state->sources)) == 0;
}

static bool allows_rising_columns(const State *state, Bits first, Bits second, Bits third) {
    return bits_cell(first).col <= bits_cell(second).col &&
           bits_cell(second).col <= bits_cell(third).col;
}

static bool allows_all_but_last(const State *state, Bits first, Bits second, Bits third) {
    return (state->empty & ~(2 * third - 1)) != 0;
}

enum { BESIDE_VIRUS, RISING_COLUMNS, ALL_BUT_LAST };

// With no choice at all, a program prints the initial value of its maximum, which varies.
static bool step_skipping_choices(const Input *input, State *state, MistakeState *mistake) {
    static LabAllows *const allows[] = {allows_beside_virus, allows_rising_columns,
                                        allows_all_but_last};
    bool stepped = lab_step_by(allows[mistake->option], state);
    return state->is_settled && !state->walls ? mistake_ends(mistake, ENDING_UNKNOWN) : stepped;
}

// Variant 0 keeps the first virus, and variant 1 the last. The others act as walls.
static void misread_one_virus(Input *input, MistakeState *mistake) {
    Board *lab = &input->lab;
    int kept = mistake->variant == 0 ? 1 : lab_count(lab, LAB_VIRUS);
    FOR_EACH_CELL(cell, lab) {
        if (BOARD_AT(lab, cell) == LAB_VIRUS && --kept != 0) {
            BOARD_AT(lab, cell) = LAB_WALL;
        }
    }
}

static void answer_with_walls(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, state->safest + LAB_NEW_WALLS);
}

static void answer_less_sources(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, larger(state->safest - bits_count(state->sources), 0));
}

#define TWO_IN_A_CORNER "3 3/2 2 0/0 0 0/0 0 0"

const Mistake lab_mistakes[] = {
    {"walls_beside_virus", "3 4/2 0 0 0/0 0 0 0/0 0 0 2", .step = step_skipping_choices,
     .option = BESIDE_VIRUS},
    {"columns_only_rise", TWO_IN_A_CORNER, .step = step_skipping_choices, .option = RISING_COLUMNS},
    {"last_cell_skipped", "3 3/0 0 0/0 0 0/2 2 0", .step = step_skipping_choices,
     .option = ALL_BUT_LAST},
    {"one_virus_spreads", "3 3/2 0 0/0 0 0/0 0 2", 2, .misread = misread_one_virus},
    {"walls_counted_safe", TWO_IN_A_CORNER, .answer = answer_with_walls},
    {"viruses_subtracted_twice", TWO_IN_A_CORNER, .answer = answer_less_sources},
    {0},
};
