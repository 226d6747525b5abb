#include "marbles.h"

static const Cell NOBODY = {0, 0};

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
    return (Marbles){marbles_roll(board, marbles.red, direction, NOBODY),
                     marbles_roll(board, marbles.blue, direction, NOBODY)};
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

static TiltVerdict weigh_red_first(const Board *board, const State *state, Tilt tilt) {
    return marbles_is_hole(board, tilt.after.red) ? TILT_WINS
                                                  : MARBLES_RULES.weigh(board, state, tilt);
}

// The game is taken to end as red drops, so a blue marble that is behind it does no harm.
static TiltVerdict weigh_first_to_drop(const Board *board, const State *state, Tilt tilt) {
    Marbles before = marbles_at(state->queue[state->front]);
    bool red_leads = marbles_leads(before.red, before.blue, tilt.direction);
    return (red_leads ? weigh_red_first : MARBLES_RULES.weigh)(board, state, tilt);
}

static TiltVerdict weigh_by_red(const Board *board, const State *state, Tilt tilt) {
    TiltVerdict verdict = MARBLES_RULES.weigh(board, state, tilt);
    return verdict == TILT_QUEUED && state->seen[marbles_place(tilt.after.red)] ? TILT_SEEN
                                                                                : verdict;
}

enum { ORDER_COUNT = 4 * 3 * 2 };

// Where the order of the four tilts matters, each order is a variant.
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

#define STEP_WITH(name, phase, replacement)                                     \
    static bool name(const Input *input, State *state, MistakeState *mistake) { \
        MarblesRules rules = rules_in_order(mistake->variant);                  \
        rules.phase = (replacement);                                            \
        return marbles_step_by(&rules, input, state);                           \
    }

STEP_WITH(step_to_nine, most_tilts, MARBLES_MOST_TILTS - 1)
STEP_WITH(step_to_eleven, most_tilts, MARBLES_MOST_TILTS + 1)
STEP_WITH(step_without_cap, most_tilts, UINT8_MAX)
STEP_WITH(step_red_wins, weigh, mistake->variant == 0 ? weigh_red_first : weigh_first_to_drop)
STEP_WITH(step_seen_by_red, weigh, weigh_by_red)
STEP_WITH(step_fixed_order, tilt, mistake->variant == 0 ? tilt_red_first : tilt_blue_first)
STEP_WITH(step_through, tilt, tilt_through)
STEP_WITH(step_swapping, tilt, tilt_and_swap)
STEP_WITH(step_over_hole, tilt, tilt_over_hole)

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
    {"cap_of_nine", "6 5/#####/##RB#/#...#/#.#.#/#.O.#/#####", .step = step_to_nine},
    {"cap_of_eleven", "5 7/#######/#RBO#.#/#.#...#/#.....#/#######", .step = step_to_eleven},
    {"no_cap", "7 5/#####/#..##/#...#/#..##/#B.R#/#O..#/#####", .step = step_without_cap},
    {"blue_may_follow", "3 5/#####/#ORB#/#####", 2, .step = step_red_wins},
    {"blue_ends_search", "3 5/#####/#BOR#/#####", ORDER_COUNT, .step = step_giving_up},
    {"one_marble_always_first", "5 4/####/#R.#/#BO#/#..#/####", 2, .step = step_fixed_order},
    {"marbles_share_a_cell", "5 4/####/#O.#/#.R#/#B.#/####", .step = step_through},
    {"wrong_marble_pushed_back", "5 4/####/#.B#/#.R#/#.O#/####", .step = step_swapping},
    {"rolls_over_hole", "4 5/#####/#.OR#/#B###/#####", .step = step_over_hole},
    {"seen_by_red_alone", "5 4/####/#O.#/#.R#/#B.#/####", ORDER_COUNT, .step = step_seen_by_red},
    {0},
};
