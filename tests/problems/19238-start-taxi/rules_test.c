// The problem's own traps and edits, and what its small inputs bring into play.
#include "changes.h"
#include "rules_meet.h"

#define OPEN "0 0 0/0 0 0/0 0 0/"
#define SPLIT "0 1 0/0 1 0/0 1 0/"

static void a_tie_goes_to_the_row_and_then_the_column(void **state) {
    (void)state;
    assert_ends("19238", "3 2 5/" OPEN "3 2/2 3 1 3/2 1 1 2", "4\n", "finished");
    assert_ends("19238", "3 2 9/" OPEN "2 2/2 1 3 1/1 2 1 1", "9\n", "finished");
}

static void the_fuel_must_last_until_the_goal(void **state) {
    (void)state;
    assert_ends("19238", "3 1 4/" OPEN "1 1/1 3 3 3", "4\n", "finished");
    assert_ends("19238", "3 1 3/" OPEN "1 1/1 3 3 3", "-1\n", "dry_riding");
    assert_ends("19238", "3 1 1/" OPEN "1 1/1 3 3 3", "-1\n", "dry_fetching");
    assert_ends("19238", "3 2 2/" OPEN "1 1/1 1 1 3/1 3 3 3", "6\n", "finished");
}

static void whoever_is_cut_off_ends_the_day(void **state) {
    (void)state;
    assert_ends("19238", "3 2 9/" SPLIT "1 1/1 3 3 3/2 1 3 1", "-1\n", "nobody_reached");
    assert_ends("19238", "3 2 9/" SPLIT "1 1/2 1 3 3/3 1 1 1", "-1\n", "goal_cut_off");
}

#define ONE "2 1 5/0 0/0 1/1 1/1 2 2 1"
#define TWO "2 2 5/0 0/0 1/1 1/1 2 2 1/2 1 1 1"

static void edits_keep_everybody_on_open_cells(void **state) {
    (void)state;
    static const Change changes[] = {
        {ONE, 0, "trip", {1, 1, 201}, NORTH, TWO, 0},
        {ONE, 0, "trip", {1, 1, 102}, NORTH, "2 1 5/0 0/0 1/1 1/1 2 1 1", 0},
        {ONE, 0, "trip", {2, 2, 102}, NORTH, "wall_is_here", 0},
        {ONE, 0, "taxi", {2, 1}, NORTH, "2 1 5/0 0/0 1/2 1/1 2 2 1", 0},
        {ONE, 0, "toggle", {2, 1, 1}, NORTH, "cell_in_use", 0},
        {ONE, 0, "remove", {1, 2}, NORTH, "last_passenger", 0},
        {TWO, 0, "remove", {1, 2}, NORTH, "2 1 5/0 0/0 1/1 1/2 1 1 1", 0},
        {ONE, 0, "field", {1, 2}, NORTH, "2 2 5/0 0/0 1/1 1/1 2 2 1/1 1 1 2", 0},
    };
    assert_changes("19238", changes, COUNT_OF(changes));
}

static void tiny_inputs_have_each_pair_of_rules(void **state) {
    (void)state;
    static const char *const events[] = {"found_here", "chose_topmost", "chose_leftmost",
                                         "just_made_it"};
    static const char *const failures[] = {"nobody_reached", "dry_fetching", "goal_cut_off",
                                           "dry_riding"};
    assert_events_meet("19238", events, COUNT_OF(events));
    // A run has only one failure, so each is paired with a ride that came before it.
    for (int failure = 0; failure < COUNT_OF(failures); failure++) {
        assert_events_meet("19238", (const char *const[]){"refilled", failures[failure]}, 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tie_goes_to_the_row_and_then_the_column),
        cmocka_unit_test(the_fuel_must_last_until_the_goal),
        cmocka_unit_test(whoever_is_cut_off_ends_the_day),
        cmocka_unit_test(edits_keep_everybody_on_open_cells),
        cmocka_unit_test(tiny_inputs_have_each_pair_of_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
