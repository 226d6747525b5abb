// The problem's own traps and edits.
#include "changes.h"
#include "rules_meet.h"

#define BLANK "0 0 0 0/"
#define ONES "1 1 1 1/"
#define SPECK "7 0 0 0/" BLANK BLANK BLANK

static void blocks_turn_clockwise_each_by_itself(void **state) {
    (void)state;
    assert_ends("20058", "2 1/0 2 0 0/0 0 0 2/" BLANK BLANK "1", "2\n2\n", "one_lump");
    // The quarters of a larger block turn too: level 2 brings the pair where level 1 joins it.
    assert_ends("20058", "2 2/3 0 0 0/0 0 3 0/" BLANK BLANK "2 1", "2\n2\n", "one_lump");
}

static void cells_melt_at_once_and_stop_at_zero(void **state) {
    (void)state;
    assert_ends("20058", "2 1/" ONES ONES ONES ONES "0", "12\n12\n", "one_lump");
    assert_ends("20058", "2 3/2 0 0 0/" BLANK BLANK BLANK "0 0 0", "0\n0\n", "no_lump");
}

static void a_lump_counts_cells_joined_by_sides(void **state) {
    (void)state;
    assert_ends("20058", "2 1/9 0 0 0/0 9 0 0/0 0 9 0/2 2 0 9/0", "34\n2\n", "lumps");
}

static void spells_are_cast_and_changed(void **state) {
    (void)state;
    static const Change changes[] = {
        {"2 3/" SPECK "1 1 1", 2, "cast", {1, 3}, NORTH, "2 2/" SPECK "1 2", 4},
        {"2 1/" SPECK "1", 3, "cast", {1, 1}, NORTH, "2 2/" SPECK "1 0", 4},
        {"2 2/" SPECK "1 1", 0, "level", {2}, NORTH, "2 2/" SPECK "1 2", 3},
        {"2 1/" SPECK "1", 0, "level", {3}, NORTH, "field_limit", 0},
        {"2 1/" SPECK "1", 2, "digit", {1, 1, 5}, NORTH, "2 1/75 0 0 0/" BLANK BLANK BLANK "1", 0},
    };
    assert_changes("20058", changes, COUNT_OF(changes));
}

static void tiny_inputs_bring_each_pair_of_rules_into_play(void **state) {
    (void)state;
    static const char *const events[] = {"stayed", "turned",  "turned_whole",
                                         "melted", "emptied", "lumps"};
    assert_events_meet("20058", events, COUNT_OF(events));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_turn_clockwise_each_by_itself),
        cmocka_unit_test(cells_melt_at_once_and_stop_at_zero),
        cmocka_unit_test(a_lump_counts_cells_joined_by_sides),
        cmocka_unit_test(spells_are_cast_and_changed),
        cmocka_unit_test(tiny_inputs_bring_each_pair_of_rules_into_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
