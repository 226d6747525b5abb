// The traps of the rules, the edits, and what the tiny inputs bring into play.
#include "changes.h"
#include "rules_meet.h"

static const char ID[] = "21610";

static void neighbours_count_once_and_after_all_the_rain(void **state) {
    (void)state;
    assert_ends(ID, "2 1/0 0/0 0/1 1", "8\n", "finished");
    assert_ends(ID, "3 1/3 0 1/0 0 0/0 0 0/5 1", "12\n", "finished");
}

static void the_drift_wraps_and_the_diagonals_do_not(void **state) {
    (void)state;
    assert_ends(ID, "4 1/0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0/8 1", "4\n", "finished");
    assert_ends(ID, "4 1/0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0/8 49", "4\n", "finished");
    assert_ends(ID, "4 1/0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0/8 48", "8\n", "finished");
}

static void only_this_commands_rain_bars_a_cloud(void **state) {
    (void)state;
    Run *run = play(read_slashed(ID, "4 2/0 0 0 0/0 0 0 0/4 0 3 0/0 0 0 0/5 2/3 2"));
    Message first = event_at(run, 4);
    assert_int_equal(slot_number(&first, "count"), 1);
    assert_int_equal(slot_number(&first, "barred"), 4);
    Message second = event_at(run, 8);
    assert_int_equal(slot_number(&second, "count"), 5);
    assert_string_equal(run->answer.data, "4\n");
}

static void clouds_rise_under_a_clear_sky(void **state) {
    (void)state;
    Run *run = play(read_slashed(ID, "2 2/0 0/0 0/1 1/1 1"));
    assert_string_equal(event_at(run, 4).id, "none_rose");
    assert_string_equal(event_at(run, 5).id, "no_clouds");
    assert_string_equal(event_at(run, 6).id, "rose");
    assert_string_equal(run->answer.data, "0\n");
}

static void a_drag_gives_the_next_command(void **state) {
    (void)state;
    static const char before[] = "3 2/0 0 0/0 100 0/0 0 0/1 1/2 2";
    static const Change changes[] = {
        {before, 0, "blow", {1, 3, 301}, NORTH, "3 1/0 0 0/0 100 0/0 0 0/4 2", EDIT_LAST_STEP},
        {before, 2, "blow", {2, 1, 101}, NORTH, "3 2/0 0 0/0 100 0/0 0 0/1 1/7 1", EDIT_LAST_STEP},
        {before, 0, "blow", {2, 3, 101}, NORTH, "not_in_line", 0},
        {before, 0, "blow", {1, 1, 101}, NORTH, "not_in_line", 0},
        {before, 0, "add", {2, 2}, NORTH, "3 2/0 0 0/0 0 0/0 0 0/1 1/2 2", 0},
        {before, 0, "field", {3, 8, 2}, NORTH, "3 2/0 0 0/0 100 0/0 0 0/1 1/8 2", 0},
        {before, 0, "field", {1, 3}, NORTH, "3 3/0 0 0/0 100 0/0 0 0/1 1/2 2/1 1", 0},
    };
    assert_changes(ID, changes, COUNT_OF(changes));
}

enum { WRAPS, LAPS, NO_CLOUDS, EMPTY_NEIGHBOUR, EDGE, RISES, BARRED, RULES };

static void note_rules(const Run *run, bool *seen) {
    Message told = event_of(run);
    const Message *event = &told;
    seen[WRAPS] |= strcmp(event->id, "drifted") == 0 && slot_number(event, "wrapping") > 0;
    seen[LAPS] |= strcmp(event->id, "lapped") == 0;
    seen[NO_CLOUDS] |= strcmp(event->id, "no_clouds") == 0;
    seen[EMPTY_NEIGHBOUR] |= slot_number(event, "dry") > 0;
    seen[EDGE] |= slot_number(event, "outside") > 0;
    seen[RISES] |= strcmp(event->id, "rose") == 0;
    seen[BARRED] |= slot_number(event, "barred") > 0;
}

static void tiny_inputs_bring_each_pair_of_rules_into_play(void **state) {
    (void)state;
    assert_rules_meet(ID, RULES, 5, note_rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neighbours_count_once_and_after_all_the_rain),
        cmocka_unit_test(the_drift_wraps_and_the_diagonals_do_not),
        cmocka_unit_test(only_this_commands_rain_bars_a_cloud),
        cmocka_unit_test(clouds_rise_under_a_clear_sky),
        cmocka_unit_test(a_drag_gives_the_next_command),
        cmocka_unit_test(tiny_inputs_bring_each_pair_of_rules_into_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
