#include "newgame.h"

// A game that ends in the last turn. Random games almost never do.
static void end_in_last_turn(Input *input) {
    static const char *const rows[] = {"210000001", "210011210", "010000011",
                                       "001101002", "221010100", "220200202",
                                       "112121100", "020222001", "212112111"};
    static const Placing placings[] = {{8, 3, 1}, {5, 9, 1}, {9, 4, 2},
                                       {5, 6, 2}, {5, 4, 4}, {6, 6, 1}};
    board_reset(&input->colours, COUNT_OF(rows), COUNT_OF(rows), NEWGAME_WHITE);
    FOR_EACH_CELL(cell, &input->colours) {
        BOARD_AT(&input->colours, cell) = rows[cell.row][cell.col] - '0';
    }
    input->count = COUNT_OF(placings);
    memcpy(input->placings, placings, sizeof placings);
}

enum { PLAIN_BOARDS = 2 * 2 * 3 * 2 };

// A board of one colour, whose pieces line up from a corner and head for the edge beside it.
static void boundary(Input *input, int index, Random *random) {
    if (index == PLAIN_BOARDS) {
        end_in_last_turn(input);
        return;
    }
    int side = BOUNDARY_PICK(&index, NEWGAME_MIN_SIDE, BOARD_MAX_SIDE);
    input->count = BOUNDARY_PICK(&index, NEWGAME_MIN_PIECES, NEWGAME_MAX_PIECES);
    int colour = BOUNDARY_PICK(&index, NEWGAME_WHITE, NEWGAME_RED, NEWGAME_BLUE);
    board_reset(&input->colours, side, side, colour);
    bool is_far = BOUNDARY_PICK(&index, false, true);
    for (int piece = 0; piece < input->count; piece++) {
        int along = piece % side;
        int line = piece / side;
        input->placings[piece] = is_far ? (Placing){side - along, side - line, NEWGAME_DOWN}
                                        : (Placing){line + 1, along + 1, NEWGAME_LEFT};
    }
}

static void draw_small(Input *input, unsigned wanted, int most_turns, Random *random) {
    Recipe recipe = {.side = NEWGAME_MIN_SIDE, .turns = {1, most_turns}, .wanted = wanted};
    recipe.count = random_between(random, NEWGAME_MIN_PIECES, 6);
    recipe.spread = random_between(random, 3, NEWGAME_MIN_SIDE);
    recipe.tries = 200;
    newgame_draw(input, recipe, random);
}

static void target_quick_ends(Input *input, Random *random) {
    draw_small(input, NEWGAME_SPLITS | NEWGAME_PASSES_TOWER, 2, random);
}

static void target_flips(Input *input, Random *random) {
    draw_small(input, NEWGAME_FLIPS_ONTO | NEWGAME_REVERSES_FLIP, 12, random);
}

static void target_stuck_loads(Input *input, Random *random) {
    draw_small(input, NEWGAME_STAYS_ON_RED, 20, random);
}

// In a long game every slip has time to change the answer.
static void target_long_games(Input *input, Random *random) {
    Recipe recipe = {.turns = {15, 200}, .tries = 20};
    recipe.side = recipe.spread = random_between(random, 5, 8);
    recipe.count = random_between(random, 6, NEWGAME_MAX_PIECES);
    newgame_draw(input, recipe, random);
}

static TraceDemand trace_values(const Input *input, const State *state, int *values) {
    Cell cell = state->cells[state->actor];
    values[0] = cell.row + 1;
    values[1] = cell.col + 1;
    values[2] = newgame_stack_at(state, cell)->height;
    if (!newgame_ends_act(state)) {
        return TRACE_UNCOUNTED;
    }
    // A program may see the last stack coming and stop before it moves the pieces.
    if (state->has_tower) {
        return TRACE_UNCHECKED;
    }
    return state->phase == NEWGAME_STAYED ? TRACE_OPTIONAL : TRACE_DUE;
}

// Only a stack of two reads alike whichever end a program lists first. Its higher number is left
// out, since a mere list of pieces would show that one on both floors.
static int paired_piece(const Stack *stack, int below) {
    int piece = stack->pieces[below];
    bool is_telling = stack->height == 2 && piece < stack->pieces[1 - below];
    return is_telling && piece < COMPARED_MAX_CODES ? piece : ANY_VALUE;
}

// Every input must have the same layers, so only the pieces that all games have are listed.
static void compared_layers(const Input *input, const State *state, Compared *compared) {
    static const char *const names[NEWGAME_MIN_PIECES][4] = {
        {"row1", "col1", "direction1", "below1"},
        {"row2", "col2", "direction2", "below2"},
        {"row3", "col3", "direction3", "below3"},
        {"row4", "col4", "direction4", "below4"}};
    Cell sides = {input->colours.rows, input->colours.cols};
    for (int piece = 0; piece < NEWGAME_MIN_PIECES; piece++) {
        *compare_layer(compared, names[piece][0], COMPARED_ROW, sides) = state->cells[piece].row;
        *compare_layer(compared, names[piece][1], COMPARED_COL, sides) = state->cells[piece].col;
        compare_code(compared, names[piece][2], (int)state->directions[piece]);
        compare_number(compared, names[piece][3], newgame_floor(state, piece));
    }
    // As codes, since a list of pieces only tells which cells are taken.
    COMPARE_GRID(compared, "heights", COMPARED_CODED_GRID, sides, cell,
                 newgame_stack_at(state, cell)->height);
    for (int below = 0; below < 2; below++) {
        COMPARE_GRID(compared, below ? "upper" : "lower", COMPARED_CODED_GRID, sides, cell,
                     paired_piece(newgame_stack_at(state, cell), below));
    }
    compared->title =
        MESSAGE("act", NUMBER("turn", state->turn), NUMBER("piece", state->actor + 1));
}

DEFINE_JUDGING(newgame, .seconds = 0.5, .megabytes = 512, .boundary = boundary,
               .boundary_count = PLAIN_BOARDS + 1,
               .targeted = {target_quick_ends, target_flips, target_stuck_loads, target_long_games},
               .mistakes = newgame_mistakes,
               .trace = {{"act", "row", "col", "height"}, trace_values},
               .compared = compared_layers);
