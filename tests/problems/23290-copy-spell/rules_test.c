// The problem's own traps, tie-breaks, edits and generators.
#include "changes.h"
#include "judge/cases.h"
#include "rules_meet.h"

static const char ID[] = "23290";

static const char *sentence_at(const char *input, int step) {
    static Text text;
    Run *run = play(read_slashed(ID, input));
    run_seek(run, step);
    Message event = run->problem->narrate(run->input, run->state);
    text_clear(&text);
    phrase_write(phrases_in(run->problem, "en"), "event", &event, &text);
    return text.data;
}

static void a_fish_turns_anticlockwise(void **state) {
    (void)state;
    assert_non_null(
        strstr(sentence_at("1 1/1 2 3/4 4", 2), "↑ leaves the grid, and the first open way is ←"));
    assert_non_null(strstr(sentence_at("1 1/2 2 1/2 1", 2),
                           "← leads to the shark, and the first open way is ↙"));
}

static void ties_go_up_left_down_right(void **state) {
    (void)state;
    assert_non_null(strstr(sentence_at("2 1/2 1 3/4 3 5/2 3", 4), "↑←← comes first, ahead of ←↑←"));
    assert_non_null(strstr(sentence_at("1 1/4 3 5/1 1", 4), "↓↑↓ comes first, ahead of ↓↑→"));
    assert_non_null(strstr(sentence_at("1 1/4 3 5/1 2", 4), "←↓↑ comes first, ahead of ←↓↓"));
}

static void each_trap_has_its_answer(void **state) {
    (void)state;
    assert_ends(ID, "1 3/4 2 8/2 1", "8\n", "finished");       // a cell is entered twice
    assert_ends(ID, "1 2/1 4 6/4 2", "2\n", "finished");       // its fish count once
    assert_ends(ID, "2 4/3 1 8/2 3 1/4 2", "8\n", "finished"); // the starting cell is not eaten
    assert_ends(ID, "1 2/1 1 5/4 3", "2\n", "finished"); // the shark moves with nothing to catch
    assert_ends(ID, "1 4/3 1 1/3 1", "2\n", "finished"); // a smell lasts two rounds
    assert_ends(ID, "3 10/4 4 7/3 2 5/2 1 2/2 2", "277\n", "finished"); // a smell is renewed
    assert_ends(ID, "3 8/1 2 6/1 2 8/1 1 4/3 3", "4\n",
                "finished"); // a shut-in fish keeps its heading
}

static void too_many_fish_are_noted_and_never_overflow(void **state) {
    (void)state;
    assert_string_equal(note_summary(read_slashed(ID, "3 28/2 1 6/3 4 5/1 2 7/3 4")), "");
    const Reading *reading = read_slashed(ID, "3 36/2 1 6/3 4 5/1 2 7/3 4");
    assert_string_equal(note_summary(reading), "1:1 too_many_fish");
    assert_string_equal(answer_of(reading), "51484093\n");
    reading = read_slashed(ID, "3 100/2 1 6/3 4 5/1 2 7/3 4");
    assert_string_equal(note_summary(reading), "1:1 far_too_many_fish");
    assert_int_equal(reading->outcome, OUTCOME_UNREADABLE);
}

static void a_fixed_case_has_nearly_a_million_fish(void **state) {
    (void)state;
    static Reading reading;
    static Case made;
    long most = 0;
    Cases cases = {.judging = judging_of(problem_with_id(ID))};
    while (cases.drawn < cases_fixed_count(cases.judging)) {
        cases_next(&cases, &made, &reading);
        long total = strtol(made.expected.data, NULL, 10);
        most = total > most ? total : most;
    }
    assert_in_range(most, 900000, 1000000);
}

static void edits_keep_the_input_valid(void **state) {
    (void)state;
    static const Change changes[] = {
        {"1 2/1 1 8/4 4", 0, "add", {1, 1}, NORTH, "2 2/1 1 8/1 1 5/4 4", 0},
        {"1 2/1 1 8/4 4", 0, "add_facing", {2, 3, 7}, NORTH, "2 2/1 1 8/2 3 7/4 4", 0},
        {"1 2/1 1 8/4 4", 0, "add_facing", {2, 3, 9}, NORTH, "no_heading", 0},
        {"2 2/1 1 3/1 1 8/4 4", 0, "turn", {1, 1}, NORTH, "2 2/1 1 3/1 1 1/4 4", 0},
        {"2 2/1 1 3/2 1 8/4 4", 0, "remove", {1, 1}, NORTH, "1 2/2 1 8/4 4", 0},
        {"1 2/1 1 8/4 4", 0, "remove", {1, 1}, NORTH, "fish_limit", 0},
        {"1 2/1 1 8/4 4", 0, "turn", {2, 2}, NORTH, "no_fish", 0},
        {"1 2/1 1 8/4 4", 3, "shark", {1, 1}, NORTH, "1 2/1 1 8/1 1", 0},
        {"3 2/2 1 6/3 4 5/1 2 7/3 4", 0, "length", {100}, NORTH, "3 28/2 1 6/3 4 5/1 2 7/3 4", 0},
    };
    assert_changes(ID, changes, COUNT_OF(changes));
}

static void tiny_inputs_bring_each_pair_of_rules_into_play(void **state) {
    (void)state;
    static const char *const events[] = {"turned_at_edge", "turned_at_shark", "turned_at_smell",
                                         "shut_in",        "planned",         "broke_tie",
                                         "found_nothing",  "smells_ended"};
    assert_events_meet(ID, events, COUNT_OF(events));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fish_turns_anticlockwise),
        cmocka_unit_test(ties_go_up_left_down_right),
        cmocka_unit_test(each_trap_has_its_answer),
        cmocka_unit_test(too_many_fish_are_noted_and_never_overflow),
        cmocka_unit_test(a_fixed_case_has_nearly_a_million_fish),
        cmocka_unit_test(edits_keep_the_input_valid),
        cmocka_unit_test(tiny_inputs_bring_each_pair_of_rules_into_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
