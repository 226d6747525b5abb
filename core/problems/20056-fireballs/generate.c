#include "fireballs.h"

static ListedBall any_ball(Range masses, Range speeds, Random *random) {
    ListedBall ball = {.mass = random_between(random, masses.min, masses.max)};
    ball.speed = random_between(random, speeds.min, speeds.max);
    ball.heading = random_between(random, 0, FIREBALLS_HEADINGS - 1);
    return ball;
}

// It is left out if the cell is taken.
static void put_ball(Input *input, ListedBall ball, Cell cell) {
    ball.row = cell.row + 1;
    ball.col = cell.col + 1;
    if (!input->in_cell[ball.row][ball.col]) {
        input->balls[input->count++] = ball;
        input->in_cell[ball.row][ball.col] = (int16_t)input->count;
    }
}

// Each fireball starts where flying backwards from the meeting takes it. Meetings are early, since
// speeds and directions reach the answer only through the meetings that follow.
void fireballs_arrange_meetings(Input *input, FireballsMix mix, Random *random) {
    for (int meeting = 0; meeting < mix.meetings; meeting++) {
        Cell place = {.row = random_between(random, 0, input->size - 1)};
        place.col = random_between(random, 0, input->size - 1);
        int round = random_between(random, 1, smaller(meeting + 1, input->rounds));
        Range masses = random_chance(random, mix.light_percent) ? RANGE(1, 2) : mix.masses;
        for (int left = random_between(random, 2, mix.largest_crowd); left > 0; left--) {
            ListedBall ball = any_ball(masses, mix.speeds, random);
            Direction direction = fireballs_direction(ball.heading);
            put_ball(input, ball,
                     cell_round_edges(place, direction, -round * ball.speed, input->size));
        }
    }
}

void fireballs_fill(Input *input, int percent, Random *random) {
    for (int cell = 0; cell < input->size * input->size; cell++) {
        if (random_chance(random, percent)) {
            ListedBall ball =
                any_ball(RANGE(1, FIREBALLS_MAX_MASS), RANGE(1, FIREBALLS_MAX_SPEED), random);
            put_ball(input, ball, (Cell){cell / input->size, cell % input->size});
        }
    }
}

// Fireballs that fly side by side never meet, so all of them last the whole run.
static void fly_in_formation(Input *input) {
    for (int index = 1; index < input->count; index++) {
        input->balls[index].speed = input->balls[0].speed;
        input->balls[index].heading = input->balls[0].heading;
    }
}

void fireballs_generate(Input *input, Sizing sizing, Random *random) {
    input->size =
        pick_dimension(sizing, random, (Dimension){FIREBALLS_MIN_SIDE, 5, 6, 8, BOARD_MAX_SIDE});
    input->rounds = pick_dimension(sizing, random, (Dimension){1, 7, 6, 10, FIREBALLS_MAX_ROUNDS});
    if (sizing == SIZING_TINY) {
        FireballsMix mix = {random_between(random, 1, 4), 3, 25, {3, 60}, {1, 9}};
        fireballs_arrange_meetings(input, mix, random);
    } else if (sizing == SIZING_MID) {
        FireballsMix mix = {random_between(random, 3, 5), 3, 20, {10, 99}, {1, 4}};
        fireballs_arrange_meetings(input, mix, random);
    } else {
        fireballs_fill(input, sizing == SIZING_MAX ? 100 : random_edgy(random, 0, 100), random);
        if (random_chance(random, 10)) {
            fly_in_formation(input);
        }
    }
}
