#include "bowls.h"

static const Binding BINDINGS[] = {
    {BIND("count", count)}, {BIND("limit", limit)}, {BIND_ARRAY("fish", fish)}, {0}};

// Right programs disagree on such an input: some play a round before they first test.
static void check_spread(Reader *reader, Input *input) {
    if (bowls_are_even(input, input->fish)) {
        read_warn(reader, read_header_span(reader), PLAIN_MESSAGE("even_already"));
    }
}

// Gives the last bowl just enough more than the first.
static void repair(Input *input) {
    if (bowls_are_even(input, input->fish)) {
        int gap = input->limit + 1;
        input->fish[0] = smaller(input->fish[0], BOWLS_MAX_FISH - gap);
        input->fish[input->count - 1] = input->fish[0] + gap;
    }
}

// Any cell of a column stands for the bowl that starts in it.
static EditResult edit_row(Input *input, const State *state, const Edit *edit) {
    if (edit_is(edit, "clear")) {
        return edit_by_format(input, edit);
    }
    bool adds = edit_is(edit, "add");
    if (!within(edit->cell.col, RANGE(0, input->count - 1)) || !(adds || edit_is(edit, "set"))) {
        return edit_impossible();
    }
    int *fish = &input->fish[edit->cell.col];
    int value = clamped(edit->values[2], RANGE(-BOWLS_MAX_FISH, BOWLS_MAX_FISH));
    *fish = clamped(adds ? *fish + value : value, RANGE(1, BOWLS_MAX_FISH));
    return bowls_are_even(input, input->fish) ? edit_refused(PLAIN_MESSAGE("too_even"))
                                              : edit_made(0);
}

void bowls_fill(Input *input, Range amounts, int tied_percent, Random *random) {
    for (int bowl = 0; bowl < input->count; bowl++) {
        bool is_tied = random_chance(random, tied_percent);
        input->fish[bowl] =
            is_tied ? amounts.min : random_between(random, amounts.min, amounts.max);
    }
}

// Only the count of rounds is printed, and with a small K one fish more or less changes it.
static void generate(Input *input, Sizing sizing, Random *random) {
    input->count = 4 * pick_dimension(sizing, random, (Dimension){1, 3, 3, 4, BOWLS_MAX_COUNT / 4});
    input->limit = random_between(random, 0, random_chance(random, 60) ? 3 : BOWLS_MAX_LIMIT);
    if (sizing >= SIZING_MAX) {
        // A wide spread takes the most rounds.
        bowls_fill(input, RANGE(1, BOWLS_MAX_FISH), random_edgy(random, 0, 50), random);
        return;
    }
    int least = random_between(random, 1, 9);
    int most = random_between(random, sizing == SIZING_MID ? 50 : 20, 99);
    bowls_fill(input, RANGE(least, most), sizing == SIZING_MID ? 12 : 25, random);
}

DEFINE_PROBLEM(bowls, .bindings = BINDINGS, .checks.input = check_spread, .repair = repair,
               .edit = edit_row, .generate = generate, .view_setup = bowls_view_setup,
               .mark = bowls_mark);
