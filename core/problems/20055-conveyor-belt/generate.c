#include "conveyor.h"

void conveyor_fill(Input *input, Range durabilities, Random *random) {
    for (int plate = 0; plate < 2 * input->length; plate++) {
        input->durabilities[plate] =
            (int16_t)random_between(random, durabilities.min, durabilities.max);
    }
}

void conveyor_shorten(Input *input) {
    State state = {0};
    conveyor_play(input, &state, CONVEYOR_MOST_WORK);
    input->limit = clamped(state.worn_count, RANGE(1, input->limit));
}

static bool forms_queue(const Input *input) {
    State state = {0};
    conveyor_start(input, &state);
    while (conveyor_step(input, &state)) {
        Positions waiting = state.robots & ~conveyor_free_robots(&state);
        if (conveyor_walks_next(&state) && (waiting & waiting >> 1)) {
            return true;
        }
    }
    return false;
}

// Robots only queue behind a worn-out plate, so the belt must go on well after the first.
static void fill_for_queues(Input *input, int most_durability, int tries, Random *random) {
    do {
        conveyor_fill(input, RANGE(1, most_durability), random);
        input->limit = random_between(random, input->length - 1, 2 * input->length - 1);
    } while (--tries > 0 && !forms_queue(input));
}

void conveyor_generate(Input *input, Sizing sizing, Random *random) {
    Dimension lengths = {CONVEYOR_MIN_LENGTH, 6, 7, 9, CONVEYOR_MAX_LENGTH};
    input->length = pick_dimension(sizing, random, lengths);
    if (sizing == SIZING_TINY) {
        fill_for_queues(input, random_between(random, 2, 5), 4, random);
    } else if (sizing == SIZING_MID) {
        fill_for_queues(input, 6, 20, random);
    } else {
        conveyor_fill(input, RANGE(1, CONVEYOR_MAX_DURABILITY), random);
        input->limit = random_edgy(random, input->length, 2 * input->length);
        conveyor_shorten(input);
    }
}
