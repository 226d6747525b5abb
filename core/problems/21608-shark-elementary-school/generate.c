#include "classroom.h"

void classroom_fill(Input *input, int side, int reach, Random *random) {
    input->side = side;
    int count = classroom_pupil_count(input);
    for (int turn = 0; turn < count; turn++) {
        int other = random_between(random, 0, turn);
        input->pupils[turn] = input->pupils[other];
        input->pupils[other] = (Pupil){.number = turn + 1};
    }
    reach = larger(reach, CLASSROOM_LIKES);
    for (int turn = 0; turn < count; turn++) {
        Pupil *pupil = &input->pupils[turn];
        for (int place = 0; place < CLASSROOM_LIKES;) {
            int other =
                random_between(random, larger(turn - reach, 0), smaller(turn + reach, count - 1));
            if (other != turn && !classroom_likes(pupil, input->pupils[other].number)) {
                pupil->likes[place++] = input->pupils[other].number;
            }
        }
    }
}

// A like of someone who comes later has no say in the choice of a seat, so it can be exchanged.
void classroom_befriend(Input *input, int percent, Random *random) {
    State state = {0};
    classroom_start(input, &state);
    while (classroom_step(input, &state)) {
    }
    bool has_sat[CLASSROOM_MAX_PUPILS + 1] = {0};
    for (int turn = 0; turn < state.seated; turn++) {
        Pupil *pupil = &input->pupils[turn];
        has_sat[pupil->number] = true;
        bool befriends = random_chance(random, percent);
        for (Direction side = NORTH; befriends && side <= WEST; side++) {
            int other = classroom_turn_beside(&state, state.seats[turn], side);
            if (other > turn && !has_sat[pupil->likes[side]] &&
                !classroom_likes(pupil, input->pupils[other].number)) {
                pupil->likes[side] = input->pupils[other].number;
            }
        }
    }
}

// Among many pupils, random likes would seldom meet, and nearly every score would be 0 or 1.
void classroom_generate(Input *input, Sizing sizing, Random *random) {
    int side =
        pick_dimension(sizing, random, (Dimension){CLASSROOM_MIN_SIDE, 4, 5, 6, BOARD_MAX_SIDE});
    classroom_fill(input, side, random_edgy(random, CLASSROOM_LIKES, side * side), random);
    classroom_befriend(input, random_edgy(random, 0, 60), random);
}
