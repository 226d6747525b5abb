// What the scores in a recorded search tell: a best that is too good, or a running value that
// stops.
#include "recorded.h"
#include "support.h"

#include "debugger/search/scores.h"

static Winner winner;
static CandidateFinding finding;
static BestSoFar best;

static void begin(const char *id, const char *input, int answer_line) {
    Run *run = play(read_slashed(id, input));
    run_seek(run, run->last_step);
    winner = (Winner){.answer_line = answer_line};
    judging_of(run->problem)->winner(run->input, run->state, &winner);
    emit_begin();
    emit_line(1);
}

static void assign(int frame, int line, const char *name, int value) {
    emit_line(line);
    emit_field(frame, name, integer_value(value));
    emit_line(99);
}

#define ASSIGN_EACH(line, name, ...)                                      \
    for (int each = 0; each < COUNT_OF(((int[]){__VA_ARGS__})); each++) { \
        assign(GLOBALS, line, name, ((int[]){__VA_ARGS__})[each]);        \
    }

static CandidateOutcome outcome(int right, int printed) {
    find_score(recorded(), &winner, (Scores){right, printed, true}, &finding);
    return finding.outcome;
}

static bool has_excess(int right, int printed) {
    return find_excess(recorded(), &winner, (Scores){right, printed, true}, &best);
}

// The best piece is the first row, with 26.
static const char PAPER[] = "4 4/5 6 7 8/1 1 1 1/1 1 1 1/1 1 1 1";

// The least gap is 18.
static const char TEAMS[] = "4/0 10 10 10/10 0 1 1/10 1 0 1/10 1 1 0";

static void the_first_score_that_is_too_good_is_found(void **state) {
    (void)state;
    begin("14500", PAPER, 0);
    assert_true(winner.chosen.at[0][3] && !winner.chosen.at[1][3]);
    ASSIGN_EACH(2, "best", 0, 20, 26);
    ASSIGN_EACH(3, "best", 28, 31);
    ASSIGN_EACH(4, "sum", 20, 31, 4, 31);
    assert_true(has_excess(26, 31));
    assert_string_equal(recording_text(recorded(), best.variable).data, "best");
    assert_int_equal(best.excess, 28);
    assert_int_equal(outcome(26, 31), CANDIDATE_UNSURE);
    assert_false(has_excess(26, 30));
    emit_word(EVENT_FULL);
    assert_false(has_excess(26, 31));
}

static void a_counter_or_a_size_is_no_best_score(void **state) {
    (void)state;
    begin("14500", PAPER, 0);
    ASSIGN_EACH(2, "row", 0, 1, 2, 3, 4);
    assert_int_equal(outcome(26, 4), CANDIDATE_UNSURE);
    emit_line(3);
    emit_field(GLOBALS, "n", integer_value(0));
    emit_line(4);
    emit_field(GLOBALS, "n", integer_value(4));
    assert_int_equal(outcome(26, 4), CANDIDATE_UNSURE);
    ASSIGN_EACH(5, "best", 0, 4);
    assert_int_equal(outcome(26, 4), CANDIDATE_NEVER);
    assert_string_equal(recording_text(recorded(), finding.variable).data, "best");
}

static void a_variable_of_each_candidate_is_no_best_score(void **state) {
    (void)state;
    begin("14889", TEAMS, 0);
    for (int call = 0; call < 2; call++) {
        int frame = emit_call("gap");
        assign(frame, 2, "lowest", 40);
        assign(frame, 2, "lowest", 9);
        emit_return();
        assert_int_equal(has_excess(18, 9), call == 0);
    }
}

static void a_least_score_may_start_as_zero(void **state) {
    (void)state;
    begin("14889", TEAMS, 0);
    ASSIGN_EACH(2, "least", 0, 9999, 40, 18);
    assert_int_equal(outcome(18, 19), CANDIDATE_TRIED);
    assert_false(has_excess(18, 19));
    ASSIGN_EACH(2, "least", 9);
    assert_true(has_excess(18, 9));
    assert_int_equal(best.excess, 9);
}

static void give_back(int line, int value) {
    emit_line(line);
    emit_result(value);
    emit_return();
}

#define RETURN_EACH(line, name, ...)                                      \
    for (int each = 0; each < COUNT_OF(((int[]){__VA_ARGS__})); each++) { \
        emit_call(name);                                                  \
        give_back(line, ((int[]){__VA_ARGS__})[each]);                    \
    }

static void scores_may_be_only_returned(void **state) {
    (void)state;
    begin("14889", TEAMS, 0);
    RETURN_EACH(2, "strength", 9, 3);
    RETURN_EACH(3, "gap", 40, 20, 30);
    RETURN_EACH(4, "solve", 20);
    assert_int_equal(outcome(18, 20), CANDIDATE_NEVER);
    assert_true(finding.is_returned);
    assert_string_equal(recording_text(recorded(), finding.variable).data, "gap");
    assert_int_equal(outcome(18, 30), CANDIDATE_UNSURE);
    RETURN_EACH(5, "gap", 18);
    assert_int_equal(outcome(18, 20), CANDIDATE_TRIED);
    assert_int_equal(line_of_moment(recorded(), finding.moments[0]), 5);
    RETURN_EACH(6, "gap", 12);
    assert_false(has_excess(18, 12));
}

static void a_part_of_a_score_or_a_yes_or_no_is_no_best_result(void **state) {
    (void)state;
    begin("14889", TEAMS, 0);
    emit_call("least");
    RETURN_EACH(2, "least", 2, 5);
    give_back(3, 20);
    assert_int_equal(outcome(1, 2), CANDIDATE_UNSURE);
    assert_int_equal(outcome(1, 20), CANDIDATE_NEVER);
    RETURN_EACH(4, "is_inside", 0, 1);
    assert_int_equal(outcome(0, 20), CANDIDATE_UNSURE);
}

static void a_variable_with_the_right_score_clears_a_function(void **state) {
    (void)state;
    begin("14889", TEAMS, 0);
    RETURN_EACH(2, "strength", 30, 20);
    assert_int_equal(outcome(18, 20), CANDIDATE_NEVER);
    ASSIGN_EACH(3, "least", 9999, 40, 18);
    assert_int_equal(outcome(18, 20), CANDIDATE_TRIED);
}

static void a_count_of_watched_cells_is_not_taken_for_the_blind_spots(void **state) {
    (void)state;
    begin("15683", "1 7/0 0 0 1 0 0 0", 0);
    RETURN_EACH(2, "watched", 5, 4);
    assert_int_equal(outcome(3, 4), CANDIDATE_UNSURE);
}

static void a_right_score_is_seen_behind_a_printed_minus_one(void **state) {
    (void)state;
    begin("17142", "4 1/2 0 0 0/1 1 1 1/1 1 1 1/1 1 1 1", 0);
    ASSIGN_EACH(2, "count", 9, 4, -1);
    assert_false(has_excess(3, -1));
    ASSIGN_EACH(3, "least", 9999, 3, 3);
    assert_int_equal(outcome(3, -1), CANDIDATE_TRIED);
}

// The largest is 10 × 20 − 3, and the smallest (10 − 20) × 3.
static const char FORMULA[] = "3/10 20 3/0 1 1 0";

static void search(int second, int third) {
    assign(emit_call("dfs"), 2, "value", second);
    assign(emit_call("dfs"), 2, "value", third);
    emit_return();
    emit_return();
}

static void a_running_value_is_followed_through_calls(void **state) {
    (void)state;
    begin("14888", FORMULA, 0);
    assert_int_equal(winner.scores[2], 197);
    assign(emit_call("dfs"), 2, "value", 10);
    search(200, 190);
    // The right value after another is not the winner's.
    search(-10, 197);
    ASSIGN_EACH(3, "most", -999, -30, 190);
    assert_int_equal(outcome(197, 190), CANDIDATE_NEVER);
    assert_int_equal(finding.reached, 2);
    assert_string_equal(recording_text(recorded(), finding.variable).data, "value");
    search(200, 197);
    assert_int_equal(outcome(197, 190), CANDIDATE_TRIED);
}

static void a_running_value_that_is_taken_back_is_followed_on(void **state) {
    (void)state;
    begin("14888", FORMULA, 1);
    assert_int_equal(winner.goal, GOAL_LEAST);
    ASSIGN_EACH(2, "value", 10, -10, 5, -10);
    ASSIGN_EACH(3, "least", 999, 50, 5);
    assert_int_equal(outcome(-30, 5), CANDIDATE_NEVER);
    ASSIGN_EACH(2, "value", -30);
    assert_int_equal(outcome(-30, 5), CANDIDATE_TRIED);
}

static void a_recording_that_filled_up_shows_no_fault(void **state) {
    (void)state;
    begin("14888", FORMULA, 0);
    ASSIGN_EACH(2, "value", 10, 200, 190);
    ASSIGN_EACH(3, "most", -999, -30, 190);
    emit_word(EVENT_FULL);
    assert_int_equal(outcome(197, 190), CANDIDATE_UNSURE);
    assert_int_equal(finding.reached, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_score_that_is_too_good_is_found),
        cmocka_unit_test(a_counter_or_a_size_is_no_best_score),
        cmocka_unit_test(a_variable_of_each_candidate_is_no_best_score),
        cmocka_unit_test(a_least_score_may_start_as_zero),
        cmocka_unit_test(scores_may_be_only_returned),
        cmocka_unit_test(a_part_of_a_score_or_a_yes_or_no_is_no_best_result),
        cmocka_unit_test(a_variable_with_the_right_score_clears_a_function),
        cmocka_unit_test(a_count_of_watched_cells_is_not_taken_for_the_blind_spots),
        cmocka_unit_test(a_right_score_is_seen_behind_a_printed_minus_one),
        cmocka_unit_test(a_running_value_is_followed_through_calls),
        cmocka_unit_test(a_running_value_that_is_taken_back_is_followed_on),
        cmocka_unit_test(a_recording_that_filled_up_shows_no_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
