#include "newgame.h"

static void draw_any(Input *input, Recipe recipe, Random *random) {
    Board *colours = &input->colours;
    board_reset(colours, recipe.side, recipe.side, NEWGAME_WHITE);
    board_scatter(colours, random_between(random, 15, 55), RANGE(NEWGAME_RED, NEWGAME_RED), random);
    board_scatter(colours, random_between(random, 0, 25), RANGE(NEWGAME_BLUE, NEWGAME_BLUE),
                  random);
    int top = random_between(random, 0, recipe.side - recipe.spread);
    int left = random_between(random, 0, recipe.side - recipe.spread);
    input->count = recipe.count;
    for (Placing *placing = input->placings; placing < input->placings + input->count; placing++) {
        placing->row = top + random_between(random, 1, recipe.spread);
        placing->col = left + random_between(random, 1, recipe.spread);
        placing->heading = random_between(random, NEWGAME_RIGHT, NEWGAME_DOWN);
    }
    newgame_repair(input);
}

static unsigned situations_of_step(const Input *input, const State *state) {
    Cell cell = state->cells[state->actor];
    int height = newgame_stack_at(state, cell)->height;
    bool carries = state->load > 1;
    switch (state->phase) {
    case NEWGAME_LIFTED:
        return height > state->load ? NEWGAME_SPLITS : 0;
    case NEWGAME_REVERSED:
        return carries ? NEWGAME_REVERSES_LOAD : 0;
    case NEWGAME_STAYED:
        return carries && BOARD_AT(&input->colours, cell) == NEWGAME_RED
                   ? NEWGAME_STAYS | NEWGAME_STAYS_ON_RED
                   : NEWGAME_STAYS;
    case NEWGAME_MOVED:
        // The order of the last stack cannot show in the answer.
        if (state->has_tower || !state->flipped) {
            return height > NEWGAME_TOWER ? NEWGAME_PASSES_TOWER : 0;
        }
        return (height > state->load ? NEWGAME_FLIPS_ONTO : 0U) |
               (state->has_reversed ? NEWGAME_REVERSES_FLIP : 0U);
    default:
        return 0;
    }
}

// 0 for a game that does not end in time.
static int merit_of(const Input *input, Recipe recipe) {
    if (!within(newgame_ending_turn(input, recipe.turns.max), recipe.turns)) {
        return 0;
    }
    State state = {0};
    unsigned situations = 0;
    newgame_start(input, &state);
    while (newgame_step(input, &state)) {
        situations |= situations_of_step(input, &state);
    }
    return 1 + __builtin_popcount(situations & recipe.wanted);
}

void newgame_draw(Input *input, Recipe recipe, Random *random) {
    Input tried = {0};
    int best = 0;
    int perfect = 1 + __builtin_popcount(recipe.wanted);
    for (int tries = 0; tries < recipe.tries && best < perfect; tries++) {
        draw_any(&tried, recipe, random);
        int merit = merit_of(&tried, recipe);
        if (merit > best || best == 0) {
            *input = tried;
            best = merit;
        }
    }
}

// Most random games never end, so all but a few are chosen for ending.
static Recipe recipe_for(Sizing sizing, Random *random) {
    Recipe recipe = {.wanted = NEWGAME_ANY_SITUATION};
    recipe.side =
        pick_dimension(sizing, random, (Dimension){NEWGAME_MIN_SIDE, 4, 5, 6, BOARD_MAX_SIDE});
    recipe.count = pick_dimension(sizing, random,
                                  (Dimension){NEWGAME_MIN_PIECES, 6, 6, 8, NEWGAME_MAX_PIECES});
    recipe.spread = recipe.side;
    if (sizing == SIZING_TINY) {
        recipe.turns = RANGE(1, 8);
        recipe.tries = random_chance(random, 3) ? 1 : 150;
    } else if (sizing == SIZING_MID) {
        recipe.turns = RANGE(3, 8);
        recipe.tries = 150;
    } else {
        recipe.turns = RANGE(20, NEWGAME_LAST_TURN);
        recipe.tries = random_chance(random, 40) ? 1 : 12;
    }
    return recipe;
}

void newgame_generate(Input *input, Sizing sizing, Random *random) {
    Recipe recipe = recipe_for(sizing, random);
    do {
        newgame_draw(input, recipe, random);
    } while (newgame_ending_turn(input, NEWGAME_LAST_TURN + 1) > NEWGAME_LAST_TURN);
}
