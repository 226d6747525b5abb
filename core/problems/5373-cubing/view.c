#include "cube.h"

static const char *const MOVES[] = {"U+", "U-", "D+", "D-", "F+", "F-",
                                    "B+", "B-", "L+", "L-", "R+", "R-"};
static const char *const FACES[] = {"U", "D", "F", "B", "L", "R"};
static const char *const OUTCOMES[] = {"solved", "turned", "printed"};

Message cube_narrate(const Input *input, const State *state) {
    const CubeTest *test = &input->tests[state->test];
    if (state->outcome != CUBE_TURNED) {
        bool is_reset = state->outcome == CUBE_SOLVED && state->test > 0;
        return MESSAGE(is_reset ? "reset" : OUTCOMES[state->outcome],
                       NUMBER("test", state->test + 1), NUMBER("count", test->move_count));
    }
    int move = test->moves[state->moves_done - 1];
    Message message = MESSAGE(move % 2 ? "anticlockwise" : "clockwise", WORDS("move", MOVES[move]),
                              TERM("face", FACES[move / 2]));
    static const char *const strips[] = {"first", "second", "third", "fourth"};
    for (int strip = 0; strip < 4; strip++) {
        int place = CUBE_RINGS[move / 2][3 * (move % 2 ? (4 - strip) % 4 : strip)];
        message_add(&message, (Slot)WORDS(strips[strip], FACES[place / CUBE_FACE_SIZE]));
    }
    return message;
}

const char *cube_mark(const State *state) {
    return state->outcome == CUBE_PRINTED ? "printed" : NULL;
}

void cube_view_setup(const Input *input, View *view) {
    SHOW(view, AS_NUMBER("tests", input->test_count),
         AS_GRID("rings", CUBE_RINGS, CUBE_FACES, CUBE_RING_SIZE));
}

// An input has up to 100,000 moves, so only the last one made and the next few are shown.
void cube_view_state(const Input *input, const State *state, View *view) {
    enum { MOST_SHOWN = 12 };
    const CubeTest *test = &input->tests[state->test];
    SHOW(view, AS_WORD("phase", OUTCOMES, state->outcome), AS_NUMBER("test", state->test + 1),
         AS_NUMBER("movesDone", state->moves_done), AS_NUMBER("moveCount", test->move_count),
         AS_NUMBER("spin", (state->spun + 1) % 4 - 1),
         AS_NUMBER("shift", (state->shifted + 1) % 4 - 1),
         AS_SEQUENCE("stickers", state->stickers, COUNT_OF(state->stickers)));
    begin_list(view, "moves");
    int first = state->moves_done - (state->outcome == CUBE_TURNED);
    for (int index = first; index < smaller(first + MOST_SHOWN, test->move_count); index++) {
        SHOW(view, AS_WORD(NULL, MOVES, test->moves[index]));
    }
    end_list(view);
}
