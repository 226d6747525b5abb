// The problem's traps and edits, and what its smallest generated inputs bring into play.
#include "changes.h"
#include "rules_meet.h"

#define ID "21611"

static void only_bursts_score(void **state) {
    (void)state;
    assert_ends(ID, "3 1/0 0 0/3 0 0/3 3 0/3 1", "0\n", "finished");
    assert_ends(ID, "3 1/0 0 0/2 0 2/2 1 2/2 1", "8\n", "finished");
}

static void a_run_in_the_last_cell_bursts(void **state) {
    (void)state;
    assert_ends(ID, "3 1/3 3 1/1 0 3/2 1 3/1 1", "0\n", "finished");
    assert_ends(ID, "3 1/3 3 3/1 0 1/2 1 3/4 1", "12\n", "finished");
}

static void waves_repeat_and_each_bursts_at_once(void **state) {
    (void)state;
    assert_ends(ID, "5 1/0 0 0 0 0/1 1 2 2 0/0 1 0 3 0/0 1 2 2 0/0 0 0 0 0/4 1", "12\n",
                "finished");
    // Run by run, the 1 in the top row would be too late, for 44.
    assert_ends(ID, "5 1/0 1 2 2 3/2 2 3 3 3/2 1 0 1 1/1 2 3 3 3/1 1 2 2 3/4 2", "45\n",
                "finished");
}

static void the_length_comes_first_and_the_surplus_is_lost(void **state) {
    (void)state;
    Run *run = play(read_slashed(ID, "3 1/2 1 3/1 0 1/1 2 2/1 1"));
    run_seek(run, run->last_step);
    Text view = {0};
    Json json = json_into(&view);
    report_state(run, &json);
    assert_non_null(strstr(view.data, "\"line\":[2,1,2,2,1,1,1,3]"));
    text_release(&view);
}

// With no other problems beside it, since its inputs also read as those of the rain spell.
static const char *notes_on(const char *text) {
    static Reading reading;
    ReadRequest request = {.problem = problem_with_id(ID)};
    read_text(&reading, request, unslashed(text));
    return note_summary(&reading);
}

static void broken_guarantees_are_warned_of(void **state) {
    (void)state;
    assert_string_equal(notes_on("3 1/0 0 0/0 0 0/0 0 0/1 1"), "1:1 no_marbles");
    assert_string_equal(notes_on("3 1/0 0 0/1 0 0/0 2 0/1 1"), "1:1 gap");
    assert_string_equal(notes_on("3 1/0 0 0/1 0 0/1 1 1/1 1"), "1:1 long_run");
    assert_string_equal(notes_on("3 1/0 0 0/1 2 0/0 0 0/1 1"), "3:3 marble_on_shark");
}

#define BOARD "0 0 0/2 0 2/2 1 2/"

static void edits_keep_the_marbles_in_order(void **state) {
    (void)state;
    static const Change changes[] = {
        // A 2 would make a run of five.
        {"3 1/" BOARD "1 1", 0, "count_up", {3, 2}, NORTH, "3 1/0 0 0/2 0 2/2 3 2/1 1", 0},
        {"3 1/" BOARD "1 1", 0, "count_up", {1, 2}, NORTH, "3 1/0 1 3/2 0 2/2 1 2/1 1", 0},
        {"3 1/" BOARD "1 1", 0, "set", {2, 1, 0}, NORTH, "3 1/0 0 0/2 0 0/1 2 2/1 1", 0},
        {"3 1/" BOARD "1 1", 0, "set", {3, 2, 0}, NORTH, "long_run", 0},
        {"3 1/" BOARD "1 1", 0, "set", {2, 2, 1}, NORTH, "shark_stays", 0},
        {"3 1/" BOARD "1 1", 1, "spell", {2, 3}, NORTH, "3 2/" BOARD "1 1/4 1", EDIT_LAST_STEP},
        {"3 1/" BOARD "1 1", 1, "spell", {1, 1}, NORTH, "not_in_line", 0},
        {"5 1/0 0 0 0 0/0 0 0 0 0/0 2 0 2 0/0 2 1 2 0/0 0 0 0 0/1 2",
         0,
         "resize",
         {3},
         NORTH,
         "3 1/" BOARD "1 1",
         0},
    };
    assert_changes(ID, changes, COUNT_OF(changes));
}

static void tiny_inputs_bring_each_pair_of_rules_into_play(void **state) {
    (void)state;
    static const char *const events[] = {"struck_some",    "missed",  "burst",     "burst_again",
                                         "burst_together", "rewrote", "overflowed"};
    assert_events_meet(ID, events, COUNT_OF(events));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_bursts_score),
        cmocka_unit_test(a_run_in_the_last_cell_bursts),
        cmocka_unit_test(waves_repeat_and_each_bursts_at_once),
        cmocka_unit_test(the_length_comes_first_and_the_surplus_is_lost),
        cmocka_unit_test(broken_guarantees_are_warned_of),
        cmocka_unit_test(edits_keep_the_marbles_in_order),
        cmocka_unit_test(tiny_inputs_bring_each_pair_of_rules_into_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
