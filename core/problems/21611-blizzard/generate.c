#include "blizzard.h"

int blizzard_other_value(int first, int second, Random *random) {
    int value;
    do {
        value = random_between(random, 1, BLIZZARD_VALUES);
    } while (value == first || value == second);
    return value;
}

void blizzard_draw_spells(Input *input, Random *random) {
    for (Spell *spell = input->spells; spell < input->spells + input->spell_count; spell++) {
        spell->way = random_between(random, BLIZZARD_UP, BLIZZARD_RIGHT);
        spell->reach = random_edgy(random, 1, input->board.rows / 2);
    }
}

// A lone marble and its mirror image are too few to burst, so none starts just before a struck one.
static int percent_to_repeat(int run, int until_struck, int percent) {
    if (run == 1) {
        return until_struck == 1 ? 100 : percent;
    }
    return run != 2 || until_struck == 2 ? 0 : until_struck == 1 ? 100 : 30;
}

// From each struck marble that is at least `nearest` from the shark, the line repeats the unstruck
// marbles backwards, so that runs meet in pairs and burst wave after wave.
static void draw_marbles(Input *input, int marbles, int percent, int nearest, Random *random) {
    Line line = {marbles, {0}};
    int unstruck[BLIZZARD_PLACES];
    int count = 0;
    int mirrored = 0; // how many of `unstruck` are still to be repeated
    int run = 0;
    int distance = 1;
    Spell spell = input->spells[0];
    for (int place = 0; place < marbles; place++) {
        int last = count > 0 ? unstruck[count - 1] : 0;
        int struck =
            distance <= spell.reach ? blizzard_place_towards(spell.way, distance) : marbles;
        if (place == struck) {
            line.at[place] = blizzard_other_value(last, last, random);
            mirrored = distance++ >= nearest ? count : 0;
            continue;
        }
        int value = last;
        if (mirrored > 0 && random_chance(random, percent)) {
            value = unstruck[--mirrored];
        } else {
            mirrored = 0;
            if (!random_chance(random, percent_to_repeat(run, struck - place, percent))) {
                value = blizzard_other_value(last, place > 0 ? line.at[place - 1] : 0, random);
            }
        }
        run = value == last ? run + 1 : 1;
        line.at[place] = unstruck[count++] = value;
    }
    blizzard_lay_line(&input->board, &line);
}

void blizzard_fill(Input *input, int marbles, int percent, Random *random) {
    blizzard_draw_spells(input, random);
    if (random_chance(random, 50)) {
        input->spells[0].reach = input->board.rows / 2;
    }
    draw_marbles(input, marbles, percent, 1, random);
}

// The line mirrors itself about its middle, which gives hundreds of waves.
static void fill_with_longest_chain(Input *input, Random *random) {
    enum { MIDDLE_LAP = 17 };
    blizzard_draw_spells(input, random);
    input->spells[0].reach = MIDDLE_LAP;
    draw_marbles(input, BLIZZARD_PLACES, 100, MIDDLE_LAP, random);
}

void blizzard_generate(Input *input, Sizing sizing, Random *random) {
    int laps = pick_dimension(sizing, random, (Dimension){1, 2, 3, 4, BOARD_MAX_SIDE / 2});
    // One lap has no room for a second wave.
    laps = sizing == SIZING_TINY && random_chance(random, 60) ? 2 : laps;
    input->board.rows = input->board.cols = 2 * laps + 1;
    input->spell_count = pick_dimension(sizing, random, (Dimension){1, 12, 3, 6, BLIZZARD_SPELLS});
    if (sizing == SIZING_MAX && random_chance(random, 50)) {
        fill_with_longest_chain(input, random);
        return;
    }
    int places = blizzard_place_count(input);
    int fewest = sizing == SIZING_MAX ? places : 3 * places / 4;
    int marbles = random_edgy(random, fewest, places);
    blizzard_fill(input, marbles, random_between(random, 70, 100), random);
}
