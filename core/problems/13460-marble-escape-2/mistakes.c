#include "marbles.h"

static const Cell NO_MARBLE = {0, 0};

static Marbles tilt_red_first(const Board *board, Marbles marbles, Direction direction) {
    marbles.red = marbles_roll(board, marbles.red, direction, marbles.blue);
    marbles.blue = marbles_roll(board, marbles.blue, direction, marbles.red);
    return marbles;
}

static Marbles tilt_blue_first(const Board *board, Marbles marbles, Direction direction) {
    Marbles swapped = tilt_red_first(board, (Marbles){marbles.blue, marbles.red}, direction);
    return (Marbles){swapped.blue, swapped.red};
}

static Marbles tilt_through(const Board *board, Marbles marbles, Direction direction) {
    return (Marbles){marbles_roll(board, marbles.red, direction, NO_MARBLE),
                     marbles_roll(board, marbles.blue, direction, NO_MARBLE)};
}

static Marbles tilt_and_swap(const Board *board, Marbles marbles, Direction direction) {
    Marbles alone = tilt_through(board, marbles, direction);
    Marbles right = MARBLES_RULES.tilt(board, marbles, direction);
    return same_cell(alone.red, alone.blue) ? (Marbles){right.blue, right.red} : right;
}

static Marbles tilt_over_hole(const Board *board, Marbles marbles, Direction direction) {
    Board covered = *board;
    Cell hole = board_find(board, MARBLES_HOLE);
    BOARD_AT(&covered, hole) = MARBLES_EMPTY;
    return MARBLES_RULES.tilt(&covered, marbles, direction);
}

static TiltVerdict classify_red_first(const Board *board, const State *state, Tilt tilt) {
    return marbles_is_hole(board, tilt.after.red) ? TILT_WINS
                                                  : MARBLES_RULES.classify(board, state, tilt);
}

// The game is taken to end as red drops, so a blue marble that drops after it is ignored.
static TiltVerdict classify_first_to_drop(const Board *board, const State *state, Tilt tilt) {
    Marbles before = marbles_at(state->queue[state->front]);
    bool red_leads = marbles_leads(before.red, before.blue, tilt.direction);
    return (red_leads ? classify_red_first : MARBLES_RULES.classify)(board, state, tilt);
}

static TiltVerdict classify_by_red(const Board *board, const State *state, Tilt tilt) {
    TiltVerdict verdict = MARBLES_RULES.classify(board, state, tilt);
    return verdict == TILT_QUEUED && state->seen[marbles_place(tilt.after.red)] ? TILT_SEEN
                                                                                : verdict;
}

// Where the order of the four tilts matters, each order is a variant.
// Released variants are numbered this way, which is not that of order_directions.
static MarblesRules rules_in_order(int variant) {
    MarblesRules rules = MARBLES_RULES;
    for (int index = 0; index < DIRECTION_COUNT; variant /= DIRECTION_COUNT - index++) {
        Direction *chosen = &rules.order[index + variant % (DIRECTION_COUNT - index)];
        Direction held = *chosen;
        *chosen = rules.order[index];
        rules.order[index] = held;
    }
    return rules;
}

static bool step_with_limit(const Input *input, State *state, MistakeState *mistake) {
    MarblesRules rules = MARBLES_RULES;
    rules.most_tilts = mistake->option;
    return marbles_step_by(&rules, input, state);
}

enum { RED_WINS, SEEN_BY_RED };

static bool step_misclassifying(const Input *input, State *state, MistakeState *mistake) {
    MarblesRules rules = rules_in_order(mistake->variant);
    VerdictRule *red_wins = mistake->variant == 0 ? classify_red_first : classify_first_to_drop;
    rules.classify = mistake->option == RED_WINS ? red_wins : classify_by_red;
    return marbles_step_by(&rules, input, state);
}

enum { FIXED_ORDER, THROUGH, SWAPPED, OVER_HOLE };

static bool step_tilting_wrongly(const Input *input, State *state, MistakeState *mistake) {
    TiltRule *fixed_order = mistake->variant == 0 ? tilt_red_first : tilt_blue_first;
    TiltRule *const tilts[] = {fixed_order, tilt_through, tilt_and_swap, tilt_over_hole};
    MarblesRules rules = rules_in_order(mistake->variant);
    rules.tilt = tilts[mistake->option];
    return marbles_step_by(&rules, input, state);
}

// Tilts after a winning one are never tried, so a blue drop that was tried came first.
static bool step_giving_up(const Input *input, State *state, MistakeState *mistake) {
    MarblesRules rules = rules_in_order(mistake->variant);
    bool stepped = marbles_step_by(&rules, input, state);
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (state->tried[direction].verdict == TILT_BLUE_DROPS) {
            state->outcome = MARBLES_STUCK;
            state->front = state->back;
        }
    }
    return stepped;
}

const Mistake marbles_mistakes[] = {
    {"cap_of_nine", "6 5/#####/##RB#/#...#/#.#.#/#.O.#/#####", .step = step_with_limit,
     .option = 9},
    {"cap_of_eleven", "5 7/#######/#RBO#.#/#.#...#/#.....#/#######", .step = step_with_limit,
     .option = 11},
    {"no_cap", "7 5/#####/#..##/#...#/#..##/#B.R#/#O..#/#####", .step = step_with_limit,
     .option = UINT8_MAX},
    {"blue_may_follow", "3 5/#####/#ORB#/#####", 2, .step = step_misclassifying,
     .option = RED_WINS},
    {"blue_ends_search", "3 5/#####/#BOR#/#####", DIRECTION_ORDERS, .step = step_giving_up},
    {"one_marble_always_first", "5 4/####/#R.#/#BO#/#..#/####", 2, .step = step_tilting_wrongly,
     .option = FIXED_ORDER},
    {"marbles_share_a_cell", "5 4/####/#O.#/#.R#/#B.#/####", .step = step_tilting_wrongly,
     .option = THROUGH},
    {"wrong_marble_pushed_back", "5 4/####/#.B#/#.R#/#.O#/####", .step = step_tilting_wrongly,
     .option = SWAPPED},
    {"rolls_over_hole", "4 5/#####/#.OR#/#B###/#####", .step = step_tilting_wrongly,
     .option = OVER_HOLE},
    {"seen_by_red_alone", "5 4/####/#O.#/#.R#/#B.#/####", DIRECTION_ORDERS,
     .step = step_misclassifying, .option = SEEN_BY_RED},
    {0},
};
