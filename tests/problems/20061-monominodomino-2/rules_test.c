// The problem's own traps and edits, and what its tiny inputs bring into play.
#include "changes.h"
#include "rules_meet.h"

#define ID "20061"

static const char *event_id_at(Run *run, int step) {
    run_seek(run, step);
    return run->problem->narrate(run->input, run->state).id;
}

static void a_block_stops_at_the_first_obstacle(void **state) {
    (void)state;
    assert_ends(ID, "5/2 1 0/1 2 2/2 2 2/2 2 1/2 3 0", "0\n16\n", "finished");
    assert_string_equal(event_id_at(play(read_slashed(ID, "3/3 0 0/2 2 0/1 2 1")), 6), "blocked");
}

static void lines_move_whole_and_each_scores_once(void **state) {
    (void)state;
    assert_ends(ID, "4/2 0 0/3 1 2/2 1 1/1 0 3", "1\n10\n", "finished");
    assert_ends(ID, "4/3 0 0/3 0 1/3 2 2/3 2 3", "4\n0\n", "finished");
}

static void overflow_counts_lines_after_the_shift(void **state) {
    (void)state;
    assert_ends(ID, "4/3 0 1/3 1 1/2 3 1/3 0 2", "0\n13\n", "finished");
    assert_ends(ID, "8/3 0 2/3 2 2/3 0 3/1 0 3/3 2 0/1 1 0/2 3 0/3 1 3", "3\n16\n", "finished");
}

static void a_block_outside_red_is_refused(void **state) {
    (void)state;
    assert_string_equal(note_summary(read_slashed(ID, "2/2 3 3/3 3 3")),
                        "2:1 sticks_out_right, 3:1 sticks_out_below");
}

static void blocks_are_inserted_moved_and_removed(void **state) {
    (void)state;
    static const Change changes[] = {
        {"2/1 0 0/1 1 1", 1, "insert", {3, 3, 2}, NORTH, "3/1 0 0/2 3 2/1 1 1", 4},
        {"1/1 0 0", 0, "insert", {4, 0, 1}, NORTH, "not_red", 0},
        {"2/3 0 0/1 1 1", 2, "move", {3, 1}, NORTH, "2/3 2 1/1 1 1", 2},
        {"2/3 0 0/1 1 1", 3, "remove", {0}, NORTH, "1/3 0 0", 2},
        {"1/1 0 0", 0, "remove", {0}, NORTH, "no_block", 0},
        {"1/1 0 0", 1, "remove", {0}, NORTH, "only_block", 0},
    };
    assert_changes(ID, changes, COUNT_OF(changes));
}

static void tiny_inputs_have_each_rule_and_each_pair(void **state) {
    (void)state;
    static const char *const events[] = {"blocked",        "scored_green", "scored_blue",
                                         "scored_several", "shifted",      "shifted_pale",
                                         "pushed_green",   "pushed_blue"};
    assert_events_meet(ID, events, COUNT_OF(events));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_block_stops_at_the_first_obstacle),
        cmocka_unit_test(lines_move_whole_and_each_scores_once),
        cmocka_unit_test(overflow_counts_lines_after_the_shift),
        cmocka_unit_test(a_block_outside_red_is_refused),
        cmocka_unit_test(blocks_are_inserted_moved_and_removed),
        cmocka_unit_test(tiny_inputs_have_each_rule_and_each_pair),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
