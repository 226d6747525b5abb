// The problem's own traps and edits, and what its tiny inputs bring into play.
#include "changes.h"
#include "judge/language.h"
#include "rules_meet.h"

#define ID "16235"
#define FIELD "/1 2/3 100/"

static void food_starts_at_five_and_an_equal_age_is_fed(void **state) {
    (void)state;
    assert_ends(ID, "1 1 1/1/1 1 5", "1\n", "finished");
    assert_ends(ID, "1 1 1/100/1 1 6", "0\n", "finished");
}

static void the_youngest_eat_first(void **state) {
    (void)state;
    assert_ends(ID, "2 2 2/4 2/1 1/1 1 4/1 2 3", "4\n", "finished");
    // Outside the statement: the trees of 2 and 3 eat, and the one of 5 does not.
    const char *shared = "2 3 1" FIELD "1 1 5/1 1 3/1 1 2";
    assert_string_equal(note_summary(read_slashed(ID, shared)), "5:1 cell_shared, 6:1 cell_shared");
    assert_ends(ID, shared, "2\n", "finished");
}

static void the_dead_rot_in_summer_and_are_halved_one_by_one(void **state) {
    (void)state;
    assert_ends(ID, "2 3 6/1 5/4 6/2 1 3/2 2 3/1 2 4", "19\n", "finished");
    assert_ends(ID, "2 2 9/2 1/3 3/2 1 3/2 2 5", "6\n", "finished");
}

static void only_living_trees_seed_and_only_their_neighbours(void **state) {
    (void)state;
    assert_ends(ID, "3 2 1/1 1 1/1 1 1/1 1 1/1 1 4/2 3 4", "10\n", "finished");
    assert_ends(ID, "1 1 1/1/1 1 4", "1\n", "finished");
    assert_ends(ID, "2 1 1" FIELD "1 1 10", "0\n", "finished");
}

static void trees_and_supplies_are_edited(void **state) {
    (void)state;
    static const Change changes[] = {
        {"2 1 1" FIELD "1 1 4", 2, "tree", {2, 1}, NORTH, "2 2 1" FIELD "1 1 4/2 1 1", 0},
        {"2 1 1" FIELD "1 1 10", 0, "tree", {1, 1}, NORTH, "2 1 1" FIELD "1 1 1", 0},
        {"2 1 1" FIELD "1 1 4", 0, "age", {1, 1, 0}, NORTH, "2 1 1" FIELD "1 1 10", 0},
        {"2 2 1" FIELD "1 1 4/2 1 1", 0, "remove", {1, 1}, NORTH, "2 1 1" FIELD "2 1 1", 0},
        {"2 1 1" FIELD "1 1 4", 0, "add", {2, 2}, NORTH, "2 1 1/1 2/3 1/1 1 4", 0},
        {"2 2 1" FIELD "2 1 1/1 1 4", 0, "resize", {1, 1}, NORTH, "1 1 1/1/1 1 4", 0},
        {"2 1 1" FIELD "1 1 4", 0, "tree", {3, 1}, NORTH, "impossible", 0},
    };
    assert_changes(ID, changes, COUNT_OF(changes));
}

static void tiny_inputs_have_each_rule_and_each_pair(void **state) {
    (void)state;
    static const char *const events[] = {"just_enough", "starved", "crowded_out", "rotted",
                                         "seeded"};
    assert_events_meet(ID, events, COUNT_OF(events));
}

static void the_time_limit_is_a_part_of_a_second(void **state) {
    (void)state;
    const Judging *judging = judging_of(read_seed(ID, SIZING_TINY, 0)->problem);
    assert_int_equal(limits_for(judging, LANGUAGE_C).milliseconds, 300);
    assert_int_equal(limits_for(judging, LANGUAGE_PYTHON).milliseconds, 2900);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_time_limit_is_a_part_of_a_second),
        cmocka_unit_test(food_starts_at_five_and_an_equal_age_is_fed),
        cmocka_unit_test(the_youngest_eat_first),
        cmocka_unit_test(the_dead_rot_in_summer_and_are_halved_one_by_one),
        cmocka_unit_test(only_living_trees_seed_and_only_their_neighbours),
        cmocka_unit_test(trees_and_supplies_are_edited),
        cmocka_unit_test(tiny_inputs_have_each_rule_and_each_pair),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
