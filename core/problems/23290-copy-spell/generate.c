// Whatever has too many fish here has its rounds lowered when it is written.
#include "copyspell.h"

static Cell any_cell(Random *random) {
    int row = random_between(random, 1, COPYSPELL_SIDE);
    return (Cell){row, random_between(random, 1, COPYSPELL_SIDE)};
}

void copyspell_scatter(Input *input, int count, Random *random) {
    input->count = count;
    for (Fish *fish = input->fish; fish < input->fish + count; fish++) {
        fish->cell = any_cell(random);
        fish->heading = random_between(random, 1, COPYSPELL_HEADINGS);
    }
    input->shark = any_cell(random);
}

void copyspell_fill_crowded(Input *input, int count, Random *random) {
    enum { TRIES = 200, CROWDED = COPYSPELL_PROMISED / 10 * 9 };
    for (int tries = 0, total = 0; tries < TRIES && total < CROWDED; tries++) {
        copyspell_scatter(input, count, random);
        input->rounds = COPYSPELL_MAX_ROUNDS;
        input->rounds = copyspell_rounds_within(input, COPYSPELL_PROMISED, &total);
    }
}

// The shark keeps most single fish in check, and equal fish behave as one.
void copyspell_fill_lasting(Input *input, int count, Random *random) {
    int total;
    input->rounds = COPYSPELL_MAX_ROUNDS;
    do {
        int kinds = random_between(random, 1, smaller(count, 3));
        copyspell_scatter(input, kinds, random);
        for (; input->count < count; input->count++) {
            input->fish[input->count] = input->fish[input->count % kinds];
        }
    } while (copyspell_rounds_within(input, COPYSPELL_PROMISED, &total) < input->rounds);
}

// Smells matter from the second round on, and it takes several of them to shut a fish in.
void copyspell_generate(Input *input, Sizing sizing, Random *random) {
    int count = pick_dimension(sizing, random, (Dimension){1, 5, 5, 8, COPYSPELL_MAX_FISH});
    int rounds = pick_dimension(sizing, random, (Dimension){1, 9, 5, 8, COPYSPELL_MAX_ROUNDS});
    if (rounds < COPYSPELL_MAX_ROUNDS) {
        copyspell_scatter(input, count, random);
        input->rounds = rounds;
    } else if (sizing == SIZING_MAX && random_chance(random, 60)) {
        copyspell_fill_crowded(input, count, random);
    } else {
        copyspell_fill_lasting(input, count, random);
    }
}
