// The problem's own traps and edits, and what its small inputs bring into play.
#include "changes.h"
#include "rules_meet.h"

#define WHITE "0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0/"
#define LATE_BOARD                                                                 \
    "9 6/2 1 0 0 0 0 0 0 1/2 1 0 0 1 1 2 1 0/0 1 0 0 0 0 0 1 1/0 0 1 1 0 1 0 0 2/" \
    "2 2 1 0 1 0 1 0 0/2 2 0 2 0 0 2 0 2/1 1 2 1 2 1 1 0 0/0 2 0 2 2 2 0 0 1/2 1 2 1 1 2 1 1 1/"

static void only_the_load_is_flipped_and_only_on_arriving_at_red(void **state) {
    (void)state;
    assert_ends("17837", "4 4/0 0 0 0/0 0 1 0/0 0 0 0/0 0 0 0/2 1 1/2 2 1/1 4 3/3 4 3", "2\n",
                "ended_early");
    // Onto another piece, after a reversal, and not at all while it stays on red.
    assert_ends("17837", "4 4/1 0 0 1/1 0 1 1/1 0 1 0/1 0 1 0/2 1 1/1 3 3/2 3 2/3 2 3", "1\n",
                "ended");
    assert_ends("17837", "4 4/0 2 2 2/0 1 0 0/0 0 0 1/1 2 0 2/2 4 1/2 2 4/2 3 1/3 1 2", "2\n",
                "ended");
    assert_ends("17837", "4 4/0 2 0 0/2 1 2 0/0 0 1 0/0 0 1 2/3 2 3/2 2 2/3 3 3/4 3 2", "4\n",
                "ended_early");
}

static void four_or_more_end_the_game_at_once(void **state) {
    (void)state;
    assert_ends("17837", "4 4/" WHITE "1 1 1/1 2 1/1 3 1/1 4 1", "1\n", "ended_early");
    assert_ends("17837", "4 5/" WHITE "1 1 1/1 2 1/2 4 3/1 4 2/1 3 4", "1\n", "ended_early");
}

static void turn_1000_counts_and_turn_1001_is_warned_of(void **state) {
    (void)state;
    const Reading *last = read_slashed("17837", LATE_BOARD "8 3 1/5 9 1/9 4 2/5 6 2/5 4 4/6 6 1");
    assert_string_equal(note_summary(last), "");
    assert_string_equal(answer_of(last), "1000\n");
    const Reading *late = read_slashed("17837", LATE_BOARD "8 3 2/5 8 1/5 9 3/5 7 2/4 4 4/6 5 2");
    assert_string_equal(note_summary(late), "1:1 ends_one_turn_late");
    assert_string_equal(answer_of(late), "-1\n");
}

#define FOUR "4 4/" WHITE "1 1 1/1 2 2/1 3 3/4 4 4"
#define FIVE "4 5/" WHITE "1 1 1/1 2 2/1 3 3/4 4 4/2 2 1"

static void pieces_are_added_turned_moved_and_removed(void **state) {
    (void)state;
    static const Change changes[] = {
        {FOUR, 0, "piece", {2, 2}, NORTH, FIVE, 0},
        {FOUR, 0, "piece", {1, 1}, NORTH, "4 4/" WHITE "1 1 4/1 2 2/1 3 3/4 4 4", 0},
        {FOUR, 0, "move", {3, 2, 102}, NORTH, "4 4/" WHITE "1 1 1/3 2 2/1 3 3/4 4 4", 0},
        {FOUR, 0, "move", {4, 4, 101}, NORTH, "4 4/" WHITE "4 4 1/1 2 2/1 3 3/1 1 4", 0},
        {FOUR, 0, "move", {4, 4, 201}, NORTH, "no_piece", 0},
        {FIVE, 0, "remove", {1, 2}, NORTH, "4 4/" WHITE "1 1 1/1 3 3/4 4 4/2 2 1", 0},
        {FOUR, 0, "remove", {1, 2}, NORTH, "field_limit", 0},
        {FOUR, 0, "field", {1, 5}, NORTH, "4 5/" WHITE "1 1 1/1 2 2/1 3 3/4 4 4/1 4 1", 0},
    };
    assert_changes("17837", changes, COUNT_OF(changes));
}

static void tiny_inputs_have_each_pair_of_rules(void **state) {
    (void)state;
    static const char *const events[] = {"split",          "carried", "flipped",
                                         "reversed_alone", "stayed",  "ended_early"};
    assert_events_meet("17837", events, COUNT_OF(events));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_load_is_flipped_and_only_on_arriving_at_red),
        cmocka_unit_test(four_or_more_end_the_game_at_once),
        cmocka_unit_test(turn_1000_counts_and_turn_1001_is_warned_of),
        cmocka_unit_test(pieces_are_added_turned_moved_and_removed),
        cmocka_unit_test(tiny_inputs_have_each_pair_of_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
