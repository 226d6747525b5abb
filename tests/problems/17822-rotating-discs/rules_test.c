// The problem's traps and edits, and what its smallest generated inputs bring into play.
#include "changes.h"
#include "rules_meet.h"

#define ID "17822"

static void multiples_turn_in_the_given_direction(void **state) {
    (void)state;
    assert_ends(ID, "2 3 1/1 7 3/7 5 6/2 0 1", "15\n", "finished");
    assert_ends(ID, "2 3 1/1 7 3/7 5 6/2 1 1", "27\n", "finished");
    assert_ends(ID, "4 2 1/1 2/3 4/5 6/6 7/2 0 1", "22\n", "finished");
}

static void places_wrap_and_discs_do_not(void **state) {
    (void)state;
    assert_ends(ID, "2 3 1/5 1 5/2 3 4/2 0 1", "10\n", "finished");
    assert_ends(ID, "3 2 1/9 1/2 3/9 4/2 0 1", "30\n", "finished");
}

static void equal_numbers_are_erased_together(void **state) {
    (void)state;
    assert_ends(ID, "2 4 1/5 5 5 1/2 3 4 6/2 0 1", "16\n", "finished");
    assert_ends(ID, "2 2 2/1 1/1 1/2 0 1/2 0 1", "0\n", "finished");
}

static void the_mean_is_exact_and_leaves_out_gaps(void **state) {
    (void)state;
    assert_ends(ID, "2 2 1/1 3/6 4/2 0 1", "14\n", "finished");
    assert_ends(ID, "2 2 1/1 4/6 5/2 0 1", "15\n", "finished");
    assert_ends(ID, "2 2 2/1 1/3 5/2 0 1/2 0 1", "8\n", "finished");
}

#define NUMBERS "1 2 3/4 5 6/"

static void edits_follow_the_turned_discs(void **state) {
    (void)state;
    static const Change changes[] = {
        // The number under the pointer began on the last place.
        {"2 3 1/" NUMBERS "2 0 1", 1, "add", {2, 1, 1}, NORTH, "2 3 1/1 2 3/4 5 7/2 0 1", 0},
        {"2 3 1/" NUMBERS "2 0 1", 0, "add", {1, 1, -1}, NORTH, "length_limit", 0},
        {"2 3 1/" NUMBERS "2 0 1", 0, "digit", {1, 2, 0}, NORTH, "2 3 1/1 20 3/4 5 6/2 0 1", 0},
        {"2 3 1/" NUMBERS "2 0 1",
         1,
         "turn",
         {2, 1, 3},
         NORTH,
         "2 3 2/" NUMBERS "2 0 1/2 1 1",
         EDIT_LAST_STEP},
        {"2 3 1/" NUMBERS "2 0 1", 1, "turn", {1, 1, 3}, NORTH, "first_stays", 0},
        {"3 3 1/" NUMBERS "7 8 9/3 0 2", 0, "resize", {2, 2}, NORTH, "2 2 1/1 2/4 5/2 0 1", 0},
    };
    assert_changes(ID, changes, COUNT_OF(changes));
}

static void tiny_inputs_bring_each_pair_of_rules_into_play(void **state) {
    (void)state;
    static const char *const events[] = {"turned",        "turned_alone", "matched",
                                         "matched_round", "averaged",     "averaged_whole"};
    assert_events_meet(ID, events, COUNT_OF(events));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(multiples_turn_in_the_given_direction),
        cmocka_unit_test(places_wrap_and_discs_do_not),
        cmocka_unit_test(equal_numbers_are_erased_together),
        cmocka_unit_test(the_mean_is_exact_and_leaves_out_gaps),
        cmocka_unit_test(edits_follow_the_turned_discs),
        cmocka_unit_test(tiny_inputs_bring_each_pair_of_rules_into_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
