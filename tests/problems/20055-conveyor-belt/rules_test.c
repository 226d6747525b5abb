// The problem's own traps and edits, and what its inputs bring into play.
#include "changes.h"
#include "judge/cases.h"
#include "rules_meet.h"

static void robots_walk_oldest_first_and_leave_at_once(void **state) {
    (void)state;
    assert_ends("20055", "4 5/2 2 3 3 2 2 3 1", "9\n", "stopped");
    assert_ends("20055", "3 5/2 2 2 1 2 2", "6\n", "stopped");
    assert_ends("20055", "5 8/1 1 1 2 5 1 2 3 4 2", "10\n", "stopped");
}

static void the_count_may_jump_past_k(void **state) {
    (void)state;
    assert_ends("20055", "4 2/1 2 3 2 1 2 2 4", "4\n", "overshot");
}

static void the_longest_run_is_played_to_its_end(void **state) {
    (void)state;
    static Text text;
    text_add(&text, "100 200\n1000");
    for (int plate = 1; plate < 200; plate++) {
        text_add(&text, " 1");
    }
    assert_string_equal(answer_of(read_slice(problem_with_id("20055"), text_slice(&text))),
                        "199800\n");
}

// Right Python programs would run out of time on much longer ones.
static void no_case_of_the_judge_has_over_40000_rounds(void **state) {
    (void)state;
    static Reading reading;
    static Case made;
    long longest = 0;
    for (Cases cases = {.judging = judging_of(problem_with_id("20055"))}; cases.drawn < 1000;) {
        cases_next(&cases, &made, &reading);
        long rounds = strtol(made.expected.data, NULL, 10);
        longest = rounds > longest ? rounds : longest;
    }
    assert_in_range(longest, 39000, 40000);
}

static void an_edit_changes_the_plate_that_is_there_now(void **state) {
    (void)state;
    static const Change changes[] = {
        {"2 4/1 2 3 4", 0, "stronger", {1, 2}, NORTH, "2 4/1 3 3 4", 0},
        {"2 4/1 2 3 4", 0, "weaker", {2, 1}, NORTH, "2 4/1 2 3 3", 0},
        {"2 4/1 2 3 4", 0, "weaker", {1, 1}, NORTH, "2 4/1 2 3 4", 0},
        {"2 4/1 2 3 4", 1, "digit", {1, 1, 7}, NORTH, "2 4/1 2 3 7", 0},
        {"2 4/1 2 3 400", 0, "digit", {2, 1, 0}, NORTH, "2 4/1 2 3 1000", 0},
        {"2 4/1 2 3 4", 0, "stronger", {1, 3}, NORTH, "no_plate", 0},
        {"3 6/1 2 3 4 5 6", 0, "field", {0, 2}, NORTH, "2 4/1 2 3 4", 0},
    };
    assert_changes("20055", changes, COUNT_OF(changes));
}

static void tiny_inputs_have_each_pair_of_rules(void **state) {
    (void)state;
    static const char *const events[] = {"rode_off", "walked_off", "blocked",
                                         "queued",   "not_loaded", "overshot"};
    assert_events_meet("20055", events, COUNT_OF(events));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(robots_walk_oldest_first_and_leave_at_once),
        cmocka_unit_test(the_count_may_jump_past_k),
        cmocka_unit_test(the_longest_run_is_played_to_its_end),
        cmocka_unit_test(no_case_of_the_judge_has_over_40000_rounds),
        cmocka_unit_test(an_edit_changes_the_plate_that_is_there_now),
        cmocka_unit_test(tiny_inputs_have_each_pair_of_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
