#include "classroom.h"

// The keys that seats are compared by, in order.
typedef enum { KEY_LIKED, KEY_FREE, KEY_ROW, KEY_COL, KEY_COUNT } Key;

// The first key on which a seat loses to the chosen one, or KEY_COUNT for that one itself.
static Key losing_key(const State *state, Cell seat) {
    Cell chosen = state->seats[state->seated];
    if (BOARD_AT(&state->liked, seat) != BOARD_AT(&state->liked, chosen)) {
        return KEY_LIKED;
    }
    if (BOARD_AT(&state->free, seat) != BOARD_AT(&state->free, chosen)) {
        return KEY_FREE;
    }
    if (seat.row != chosen.row) {
        return KEY_ROW;
    }
    return seat.col != chosen.col ? KEY_COL : KEY_COUNT;
}

// Counts the free seats that each key puts out, and returns the last key that puts out any.
static Key deciding_key(const State *state, int *losers) {
    Key deciding = KEY_LIKED;
    FOR_EACH_CELL(seat, &state->turns) {
        Key key = losing_key(state, seat);
        if (BOARD_AT(&state->turns, seat) == CLASSROOM_FREE && key != KEY_COUNT) {
            losers[key]++;
            deciding = key > deciding ? key : deciding;
        }
    }
    return deciding;
}

static Message narrate_counts(const Input *input, const State *state) {
    const Pupil *pupil = &input->pupils[state->seated];
    int count = 0;
    for (int turn = 0; turn < state->seated; turn++) {
        count += classroom_likes(pupil, input->pupils[turn].number);
    }
    return MESSAGE(count > 0 ? "counted" : "counted_alone", NUMBER("pupil", pupil->number),
                   NUMBER("first", pupil->likes[0]), NUMBER("second", pupil->likes[1]),
                   NUMBER("third", pupil->likes[2]), NUMBER("fourth", pupil->likes[3]),
                   NUMBER("count", count));
}

static Message narrate_choice(const Input *input, const State *state) {
    static const char *const ids[] = {"chose_liked", "chose_free", "chose_topmost",
                                      "chose_leftmost"};
    int losers[KEY_COUNT] = {0};
    Key key = deciding_key(state, losers);
    Cell seat = state->seats[state->seated];
    int tied = 1 + losers[key] + (key == KEY_COL ? losers[KEY_ROW] : 0);
    return MESSAGE(losers[key] > 0 ? ids[key] : "chose_last", NUMBER("row", seat.row + 1),
                   NUMBER("col", seat.col + 1), NUMBER("liked", BOARD_AT(&state->liked, seat)),
                   NUMBER("free", BOARD_AT(&state->free, seat)), NUMBER("count", tied),
                   NUMBER("level", 1 + losers[KEY_COL]));
}

Message classroom_narrate(const Input *input, const State *state) {
    int count = classroom_pupil_count(input);
    switch (state->phase) {
    case CLASSROOM_STARTED:
        return MESSAGE("started", NUMBER("count", count));
    case CLASSROOM_COUNTED:
        return narrate_counts(input, state);
    case CLASSROOM_CHOSE:
        return narrate_choice(input, state);
    case CLASSROOM_SAT: {
        int turn = classroom_present_turn(state);
        return MESSAGE("sat", NUMBER("pupil", input->pupils[turn].number),
                       NUMBER("row", state->seats[turn].row + 1),
                       NUMBER("col", state->seats[turn].col + 1),
                       NUMBER("left", count - state->seated));
    }
    default:
        return MESSAGE("scored", NUMBER("total", state->total));
    }
}

const char *classroom_mark(const State *state) {
    bool is_among_friends = state->phase == CLASSROOM_SAT &&
                            BOARD_AT(&state->liked, state->seats[state->seated - 1]) > 1;
    return is_among_friends ? "friends" : NULL;
}

void classroom_view_setup(const Input *input, View *view) {
    SHOW(view, AS_NUMBER("side", input->side));
    begin_list(view, "pupils");
    for (int turn = 0; turn < classroom_pupil_count(input); turn++) {
        const Pupil *pupil = &input->pupils[turn];
        SHOW_ITEM(view, AS_NUMBER("number", pupil->number),
                  AS_SEQUENCE("likes", pupil->likes, CLASSROOM_LIKES));
    }
    end_list(view);
}

static void show_seated(const Input *input, const State *state, View *view) {
    bool is_turn = state->phase != CLASSROOM_STARTED && state->phase != CLASSROOM_SCORED;
    int present = is_turn ? classroom_present_turn(state) : 0;
    if (is_turn) {
        SHOW(view, AS_NUMBER("turn", present + 1));
    }
    Board seats = {.rows = input->side, .cols = input->side};
    begin_list(view, "seated");
    for (int turn = 0; turn < state->seated; turn++) {
        int number = input->pupils[turn].number;
        SHOW_ITEM(view, AS_CELL("cell", state->seats[turn]), AS_NUMBER("number", number),
                  AS_FLAG("isLiked", is_turn && classroom_likes(&input->pupils[present], number)));
        BOARD_AT(&seats, state->seats[turn]) = number;
    }
    end_list(view);
    SHOW(view, AS_BOARD("seats", &seats));
}

// Once the choice is made, each also has how many keys it lasted through.
static void show_options(const State *state, View *view) {
    bool has_chosen = state->phase == CLASSROOM_CHOSE;
    begin_list(view, "options");
    FOR_EACH_CELL(seat, &state->turns) {
        if ((has_chosen || state->phase == CLASSROOM_COUNTED) &&
            BOARD_AT(&state->turns, seat) == CLASSROOM_FREE) {
            SHOW_ITEM(view, AS_CELL("cell", seat),
                      AS_NUMBER("liked", BOARD_AT(&state->liked, seat)),
                      AS_NUMBER("free", BOARD_AT(&state->free, seat)),
                      AS_NUMBER("lasted", has_chosen ? losing_key(state, seat) : 0));
        }
    }
    end_list(view);
    if (has_chosen) {
        int losers[KEY_COUNT] = {0};
        SHOW_RECORD(view, "choice", AS_CELL("cell", state->seats[state->seated]),
                    AS_NUMBER("keys", deciding_key(state, losers) + 1));
    }
}

static void show_scores(const State *state, View *view) {
    begin_list(view, "scores");
    for (int turn = 0; turn < state->scored; turn++) {
        begin_record(view, NULL);
        SHOW(view, AS_CELL("cell", state->seats[turn]),
             AS_NUMBER("points", classroom_points(state->liked_sides[turn])));
        begin_list(view, "sides");
        for (Direction side = NORTH; side <= WEST; side++) {
            if (state->liked_sides[turn] >> side & 1) {
                SHOW(view, AS_DIRECTION(NULL, side));
            }
        }
        end_list(view);
        end_record(view);
    }
    end_list(view);
}

void classroom_view_state(const Input *input, const State *state, View *view) {
    SHOW(view, AS_NUMBER("total", state->total));
    show_seated(input, state, view);
    show_options(state, view);
    show_scores(state, view);
}
