// The problem's own traps, edits and generators.
#include "changes.h"
#include "judge/cases.h"
#include "rules_meet.h"

static const char ID[] = "19237";

// The lists that a new shark gets, and others.
#define PLAIN "/1 4 3 2/2 3 4 1/3 1 2 4/4 2 1 3"
#define RISING "/1 2 3 4/1 2 3 4/1 2 3 4/1 2 3 4"

static void second_1000_counts_and_1001_does_not(void **state) {
    (void)state;
    assert_ends(ID,
                "3 2 993/0 0 0/0 1 0/0 0 2/3 4/3 4 2 1/2 4 3 1/3 1 2 4/3 2 1 4/4 2 3 1/"
                "4 3 2 1/2 4 3 1/3 1 2 4",
                "1000\n", "finished");
    assert_ends(ID,
                "3 2 994/0 0 0/0 1 0/0 0 2/3 4/3 4 2 1/2 4 3 1/3 1 2 4/3 2 1 4/4 2 3 1/"
                "4 3 2 1/2 4 3 1/3 1 2 4",
                "-1\n", "timed_out");
}

static void all_choose_before_any_scent_changes(void **state) {
    (void)state;
    assert_ends(ID,
                "2 2 4/2 0/0 1/4 4/4 1 3 2/1 2 3 4/4 2 1 3/3 1 4 2/1 2 4 3/1 3 4 2/4 3 1 2/"
                "2 3 1 4",
                "1\n", "finished");
    assert_ends(ID,
                "3 2 2/0 0 0/0 2 0/0 0 1/3 3/4 2 1 3/2 4 3 1/4 3 2 1/3 4 2 1/1 3 4 2/2 1 4 3/"
                "3 2 1 4/1 2 3 4",
                "2\n", "finished");
}

static void own_scents_come_last_and_follow_the_list(void **state) {
    (void)state;
    assert_ends(ID,
                "3 2 6/0 1 0/0 0 0/0 2 0/3 1/3 4 2 1/3 2 4 1/1 2 4 3/4 3 1 2/3 1 2 4/2 3 4 1/"
                "4 3 1 2/1 2 3 4",
                "2\n", "finished");
    assert_ends(ID,
                "3 2 5/0 0 1/0 0 0/2 0 0/2 2/3 4 1 2/4 2 3 1/4 1 2 3/4 2 1 3/3 4 1 2/4 2 1 3/"
                "4 3 1 2/2 3 1 4",
                "5\n", "finished");
    assert_ends(ID,
                "3 2 3/0 0 0/0 0 1/0 2 0/1 4/4 1 2 3/2 3 1 4/2 3 1 4/3 1 4 2/2 3 4 1/1 3 2 4/"
                "1 2 4 3/2 4 3 1",
                "3\n", "finished");
}

static void losers_all_leave_but_their_scents_stay(void **state) {
    (void)state;
    assert_ends(ID,
                "3 3 2/0 3 0/1 0 2/0 0 0/3 3 1/1 3 2 4/1 4 2 3/3 4 1 2/4 1 2 3/3 4 1 2/"
                "2 3 1 4/3 2 1 4/2 1 3 4/2 3 4 1/2 1 3 4/3 2 4 1/1 3 4 2",
                "1\n", "finished");
    assert_ends(ID,
                "3 3 6/0 1 0/0 0 2/0 3 0/2 3 4/3 4 1 2/2 4 3 1/2 4 3 1/2 1 4 3/1 3 2 4/"
                "1 3 2 4/3 4 1 2/4 2 1 3/3 2 1 4/4 1 3 2/1 3 4 2/3 2 1 4",
                "2\n", "finished");
}

static void broken_guarantees_are_noted(void **state) {
    (void)state;
    static const char *const notes[][2] = {
        {"2 2 1/1 0/2 1/4 4" PLAIN PLAIN, "3:3 shark_twice"},
        {"2 2 1/1 0/0 0/4 4" PLAIN PLAIN, "1:1 too_few_sharks"},
        {"2 3 1/1 0/0 3/4 4 4" PLAIN PLAIN PLAIN, "1:1 shark_missing"},
        {"2 3 1/1 2/3 0/4 4 4" PLAIN PLAIN PLAIN, "1:1 boxed_in"},
        {"2 2 1/1 0/0 2/4 4" PLAIN "/1 2 3 4/1 2 3 4/1 2 2 4/1 2 3 4", "1:1 way_repeated"},
    };
    for (int index = 0; index < COUNT_OF(notes); index++) {
        const Reading *reading = read_slashed(ID, notes[index][0]);
        assert_string_equal(note_summary(reading), notes[index][1]);
        assert_notes_are_sentences(reading);
    }
    assert_ends(ID, "2 4 1/1 2/3 4/4 4 4 4" PLAIN PLAIN PLAIN PLAIN, "-1\n", "timed_out");
}

static void the_last_boundary_cases_lie_round_the_limit(void **state) {
    (void)state;
    static const char *const answers[] = {"999\n", "1000\n", "-1\n"};
    static Reading reading;
    static Case made;
    Cases cases = {.judging = judging_of(problem_with_id(ID))};
    cases.drawn = cases_fixed_count(cases.judging) - COUNT_OF(answers);
    for (int index = 0; index < COUNT_OF(answers); index++) {
        cases_next(&cases, &made, &reading);
        assert_string_equal(made.expected.data, answers[index]);
    }
}

static void edits_keep_the_input_valid(void **state) {
    (void)state;
    static const char TWO[] = "2 2 1/1 0/0 2/4 1" PLAIN RISING;
    static const char THREE[] = "3 3 1/1 0 0/0 0 2/0 3 0/4 2 1" PLAIN PLAIN RISING;
    static const Change changes[] = {
        {TWO, 0, "shark", {1, 1}, NORTH, "2 2 1/1 0/0 2/2 1" PLAIN RISING, 0},
        {TWO, 0, "shark", {1, 2}, NORTH, "boxed_in", 0},
        {TWO, 0, "remove", {1, 1}, NORTH, "two_sharks", 0},
        {TWO, 0, "move", {1, 2, 202}, NORTH, "2 2 1/1 2/0 0/4 1" PLAIN RISING, 0},
        {TWO, 0, "move", {1, 1, 202}, NORTH, "2 2 1/2 0/0 1/4 1" PLAIN RISING, 0},
        {TWO,
         0,
         "prefer",
         {2, 2, 3},
         NORTH,
         "2 2 1/1 0/0 2/4 1" PLAIN "/3 1 2 4/1 2 3 4/1 2 3 4/1 2 3 4",
         0},
        {TWO, 0, "prefer", {2, 2, 5}, NORTH, "no_way", 0},
        {THREE,
         0,
         "shark",
         {1, 3},
         NORTH,
         "3 4 1/1 0 4/0 0 2/0 3 0/4 2 1 4" PLAIN PLAIN RISING PLAIN,
         0},
        {THREE, 0, "remove", {2, 3}, NORTH, "3 2 1/1 0 0/0 0 0/0 2 0/4 1" PLAIN RISING, 0},
        {THREE, 0, "resize", {2, 2}, NORTH, "2 2 1/1 2/0 0/4 4" PLAIN PLAIN, 0},
    };
    assert_changes(ID, changes, COUNT_OF(changes));
}

static void tiny_inputs_bring_each_pair_of_rules_into_play(void **state) {
    (void)state;
    static const char *const events[] = {"passed_edge", "passed_scent",      "took_own",
                                         "drove_out",   "drove_out_several", "scents_ended"};
    assert_events_meet(ID, events, COUNT_OF(events));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(second_1000_counts_and_1001_does_not),
        cmocka_unit_test(all_choose_before_any_scent_changes),
        cmocka_unit_test(own_scents_come_last_and_follow_the_list),
        cmocka_unit_test(losers_all_leave_but_their_scents_stay),
        cmocka_unit_test(broken_guarantees_are_noted),
        cmocka_unit_test(the_last_boundary_cases_lie_round_the_limit),
        cmocka_unit_test(edits_keep_the_input_valid),
        cmocka_unit_test(tiny_inputs_bring_each_pair_of_rules_into_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
