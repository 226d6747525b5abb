// A format bound to a struct: reading into it, editing it, and bindings that do not fit.
#define BOARD_MAX_SIDE 4
#include "base/board.h"
#include "engine/writing.h"
#include "format/notation.h"
#include "format/write.h"
#include "judge/cases.h"
#include "support.h"

struct Input {
    Board board;
    int16_t start;
    int count;
    struct {
        uint8_t side;
        int16_t step;
    } moves[3];
};

#define BOARD_LINES "N:1..4 M:1..4 start:0..N-1\nN lines of M times cell:0|2..3\n"
#define MOVES_LINES "K:1..3\nK lines of side:L|D step:-1|1"

static const Binding BINDINGS[] = {
    {BIND_BOARD("cell", board)},
    {BIND("start", start)},
    {BIND("K", count)},
    {BIND_ITEMS("side", moves, side)},
    {BIND_ITEMS("step", moves, step)},
    {0},
};

static ParsedFormat parsed;
static const Problem PROBLEM = {"0",     "none",        BOARD_LINES MOVES_LINES,
                                &parsed, sizeof(Input), .bindings = BINDINGS};

static Input input_of(const char *lines) {
    static Text text;
    text_clear(&text);
    add_slashed(&text, lines);
    return *read_valid(&PROBLEM, text_slice(&text))->input;
}

static void values_land_in_their_members(void **state) {
    (void)state;
    Input input = input_of("2 3 1/0 2 0/0 0 3/2/L 1/D -1");
    const int values[] = {input.board.rows,     input.board.cols,   input.board.at[0][1],
                          input.board.at[1][2], input.start,        input.count,
                          input.moves[1].side,  input.moves[1].step};
    const int expected[] = {2, 3, 2, 3, 1, 2, 1, -1};
    assert_memory_equal(values, expected, sizeof expected);
}

static void the_default_editor_keeps_to_the_format(void **state) {
    (void)state;
    enum { N, M, START, CELL, K, SIDE, STEP };
    static const struct {
        const char *action;
        int values[EDIT_MAX_VALUES];
        const char *after; // or the id of the refusal
    } changes[] = {
        {"set", {1, 1, 3}, "2 2 1/3 2/3 0/1/D 1"},
        {"set", {1, 1, 1}, "impossible"},
        {"set", {3, 1, 2}, "impossible"},
        {"toggle", {1, 2, 2}, "2 2 1/0 0/3 0/1/D 1"},
        {"count_up", {1, 1}, "2 2 1/2 2/3 0/1/D 1"},
        {"count_up", {2, 1}, "2 2 1/0 2/0 0/1/D 1"},
        {"clear", {0}, "2 2 1/0 0/0 0/1/D 1"},
        {"resize", {3, 1}, "3 1 1/0/3/0/1/D 1"},
        {"resize", {2, 5}, "size_limit"},
        {"field", {N, 1}, "1 2 0/0 2/1/D 1"},
        {"field", {M, 3}, "2 3 1/0 2 0/3 0 0/1/D 1"},
        {"field", {START, 2}, "field_limit"},
        {"field", {K, 2}, "2 2 1/0 2/3 0/2/D 1/L -1"},
        {"field", {SIDE, 0, 1}, "2 2 1/0 2/3 0/1/L 1"},
        {"field", {STEP, 0, 1}, "field_limit"},
        {"field", {STEP, 1, 2}, "impossible"},
        {"field", {CELL, 2}, "impossible"},
        {"field", {STEP + 1, 0}, "impossible"},
        {"unknown", {1, 1}, "impossible"},
    };
    static Text text;
    for (int index = 0; index < COUNT_OF(changes); index++) {
        const int *values = changes[index].values;
        Input input = input_of("2 2 1/0 2/3 0/1/D 1");
        Edit edit = {slice_of(changes[index].action),
                     {values[0], values[1], values[2]},
                     .cell = {values[0] - 1, values[1] - 1},
                     .format = problem_format(&PROBLEM),
                     .bindings = problem_bindings(&PROBLEM)};
        EditResult result = edit_by_format(&input, &edit);
        text_clear(&text);
        problem_write(&PROBLEM, &input, &text);
        assert_string_equal(result.made ? slashed(text.data) : result.remark.id,
                            changes[index].after);
    }
}

static void resolve(const void *notation) {
    static ParsedFormat other;
    problem_format(&(Problem){.notation = notation, .parsed = &other, .bindings = BINDINGS});
}

static void bindings_that_do_not_fit_are_fatal(void **state) {
    (void)state;
    static const char *const faults[][2] = {
        {BOARD_LINES "K:1..3\nK lines of side:L|D", "no such field: step"},
        {BOARD_LINES MOVES_LINES " more:0..1", "no binding: more"},
        {BOARD_LINES "K:1..4\nK lines of side:L|D step:0..1", "too short for the field: side"},
        {BOARD_LINES "K:1..3~1..4\nK lines of side:L|D step:0..1", "too short for the field: side"},
        {"N:1..4 M:1..5 start:0\nN lines of M times cell:0\n" MOVES_LINES,
         "too short for the field: cell"},
        {BOARD_LINES "K:1..3 side:L|D step:0..1", "does not repeat as its array does: side"},
        {BOARD_LINES "K:1..3\nK lines of side:0..256 step:0..1", "cannot hold the field: side"},
        {BOARD_LINES "K:1..3\nK lines of side:-1..1 step:0..1", "cannot hold the field: side"},
        {BOARD_LINES "K:1..3\nK lines of side:0 step:0..32768", "cannot hold the field: step"},
        {"N:2..1", "empty_range"},
    };
    for (int index = 0; index < COUNT_OF(faults); index++) {
        assert_is_fatal(resolve, faults[index][0], faults[index][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_land_in_their_members),
        cmocka_unit_test(the_default_editor_keeps_to_the_format),
        cmocka_unit_test(bindings_that_do_not_fit_are_fatal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
