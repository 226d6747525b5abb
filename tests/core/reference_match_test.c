// Two recordings of one task: in each of three rounds, add to a cell, and then cap another at 9.
#include "debugger/reference/match.h"
#include "recorded.h"
#include "support.h"

enum { SIDE = 2, ROUNDS = 3, CAP = 9, FAILING_SEED = 20 };

typedef struct {
    int margin; // its grid counts from this
    int first_line;
    int cap;
    int rounds;
    int idle_passes; // of its loop in each round, which change nothing
    int added;       // on top of what the task says
} Style;

static const Style RIGHT = {1, 100, CAP, ROUNDS, 0, 0};

// Only from FAILING_SEED on does any cell reach the cap.
static void record(Style style, int seed, Recording *recording) {
    int cells[SIDE][SIDE] = {{seed % 4, 1}, {seed / 4, seed >= FAILING_SEED ? 50 : 2}};
    emit_begin();
    emit_line(style.first_line);
    int grid = emit_grid(SIDE + 2 * style.margin, SIDE + 2 * style.margin, integer_value(0));
    emit_field(GLOBALS, style.margin ? "board" : "a", object_value(grid));
    for (int cell = 0; cell < SIDE * SIDE; cell++) {
        emit_set(row_of_grid(grid, cell / SIDE + style.margin), cell % SIDE + style.margin,
                 integer_value(cells[cell / SIDE][cell % SIDE]));
    }
    emit_line(style.first_line + 9);
    for (int round = 0; round < style.rounds; round++) {
        for (int line = 0; line < 3 * style.idle_passes; line++) {
            emit_line(style.first_line + 1 + line % 3);
        }
        emit_line(style.first_line + 1);
        cells[0][1] += 1 + style.added;
        emit_set(row_of_grid(grid, style.margin), 1 + style.margin, integer_value(cells[0][1]));
        emit_line(style.first_line + 2);
        if (round == 1 && cells[1][1] > style.cap) {
            emit_set(row_of_grid(grid, 1 + style.margin), 1 + style.margin,
                     integer_value(style.cap));
        }
        emit_line(style.first_line + 3);
    }
    size_t count;
    const int32_t *words = emitted_words(&count);
    recording_load(recording, words, count);
}

// `usual` is how the student's program behaves on the examples.
static const char *reported(Style usual, Style examined, int examples, bool passes) {
    static Matcher matcher;
    static Recording runs[SIDE_COUNT];
    static Text text;
    Recording *const both[] = {runs, runs + 1};
    matcher_start(&matcher);
    for (int seed = 0; seed <= examples; seed++) {
        record(seed < examples ? usual : examined, seed < examples ? seed : FAILING_SEED, runs);
        record(RIGHT, seed < examples ? seed : FAILING_SEED, runs + 1);
        if (seed < examples) {
            matcher_add_example(&matcher, both, passes);
        }
    }
    Match match = matcher_examine(&matcher, both, false);
    text_clear(&text);
    Json json = json_into(&text);
    report_match(&matcher, both, &match, &json);
    for (char *at = text.data; *at; at++) {
        *at = (char)(*at == '"' ? '\'' : *at);
    }
    return text.data;
}

static void assert_holds(const char *text, const char *part) {
    if (!strstr(text, part)) {
        fail_msg("%s is not in %s", part, text);
    }
}

// On the examples capping does nothing, so the lines before and after it look alike.
static void the_difference_is_after_the_phase_that_made_it(void **state) {
    (void)state;
    Style wrong = {0, 1, CAP + 1, ROUNDS, 0, 0};
    const char *report = reported(wrong, wrong, 8, true);
    assert_holds(report, "'kind':'cell','isPartial':false,'isGuess':false,'agreed':8,'passing':8,'"
                         "visit':2,'cellCount':1");
    assert_holds(report,
                 "'line':4,'visits':3,'cells':[{'row':1,'col':1}],'value':'10','writerLine':3");
    assert_holds(report, "'line':103,'visits':3,'cells':[{'row':2,'col':2}],'value':'9'");
}

static void loops_need_not_keep_step(void **state) {
    (void)state;
    Style wrong = {0, 1, CAP + 1, ROUNDS, 2, 0};
    const char *report = reported(wrong, wrong, 8, true);
    assert_holds(report, "'cellCount':1,'countsChanges':true");
    assert_holds(report, "'cells':[{'row':1,'col':1}],'value':'10','writerLine':3");
}

static void right_programs_agree_however_they_count(void **state) {
    (void)state;
    Style right = {0, 1, CAP, ROUNDS, 0, 0};
    assert_holds(reported(right, right, 8, true), "'kind':'agrees'");
}

static void with_no_other_input_nothing_is_claimed(void **state) {
    (void)state;
    Style wrong = {0, 1, CAP + 1, ROUNDS, 0, 0};
    assert_holds(reported(wrong, wrong, 1, true), "'kind':'none'");
}

static void a_loop_that_stops_early_is_a_difference(void **state) {
    (void)state;
    const char *report =
        reported((Style){0, 1, CAP, ROUNDS, 0, 0}, (Style){0, 1, CAP, ROUNDS - 1, 0, 0}, 8, true);
    assert_holds(report, "'kind':'cell'");
    assert_holds(report, "'isEnd':true");
}

static void a_program_that_is_always_wrong_gets_a_guess(void **state) {
    (void)state;
    Style wrong = {0, 1, CAP, ROUNDS, 0, 1};
    const char *report = reported(wrong, wrong, 8, false);
    assert_holds(report, "'kind':'cell','isPartial':false,'isGuess':true");
    assert_holds(report, "'cells':[{'row':0,'col':1}],'value':'3','writerLine':2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_difference_is_after_the_phase_that_made_it),
        cmocka_unit_test(loops_need_not_keep_step),
        cmocka_unit_test(right_programs_agree_however_they_count),
        cmocka_unit_test(with_no_other_input_nothing_is_claimed),
        cmocka_unit_test(a_loop_that_stops_early_is_a_difference),
        cmocka_unit_test(a_program_that_is_always_wrong_gets_a_guess),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
