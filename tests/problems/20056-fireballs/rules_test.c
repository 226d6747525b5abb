// The traps of the rules, the edits, and what the tiny inputs bring into play.
#include "changes.h"
#include "rules_meet.h"

static const char ID[] = "20056";

static bool has_term(const Message *message, const char *term) {
    for (int index = 0; index < message_slot_count(message); index++) {
        if (message->slots[index].string && strcmp(message->slots[index].string, term) == 0) {
            return true;
        }
    }
    return false;
}

static void assert_splits(const char *text, int mass, int speed, const char *ways) {
    Message event = event_at(play(read_slashed(ID, text)), 3);
    assert_string_equal(event.id, "split");
    assert_int_equal(slot_number(&event, "mass"), mass);
    assert_int_equal(slot_number(&event, "speed"), speed);
    assert_true(has_term(&event, ways));
}

static void parts_face_diagonally_only_after_a_mix(void **state) {
    (void)state;
    assert_splits("5 2 1/3 1 9 2 2/2 3 8 1 4", 3, 1, "straight");
    assert_splits("5 3 1/1 1 5 1 3/1 3 5 1 5/3 3 5 1 7", 3, 1, "straight");
    assert_splits("5 3 1/1 1 5 1 3/1 3 5 1 5/2 1 5 1 2", 3, 1, "diagonal");
}

static void the_mean_is_of_the_true_speeds(void **state) {
    (void)state;
    assert_splits("5 2 1/2 2 30 1000 1/2 5 20 7 2", 10, 503, "diagonal");
}

static void only_landing_together_merges(void **state) {
    (void)state;
    assert_ends(ID, "4 2 1/1 1 7 1 2/1 2 7 1 6", "14\n", "finished");
    assert_ends(ID, "4 2 1/1 1 7 997 7/4 3 7 1 2", "8\n", "finished");
    // The four have speed 4, so they land where they were and merge again.
    assert_ends(ID, "4 2 2/1 1 25 3 2/1 3 25 5 2", "32\n", "finished");
}

static void a_mass_below_five_leaves_nothing(void **state) {
    (void)state;
    assert_ends(ID, "5 3 2/2 1 2 1 2/2 3 2 1 6/3 4 20 1 6", "20\n", "finished");
    assert_ends(ID, "5 2 1/2 1 2 1 2/2 3 3 1 6", "4\n", "finished");
    assert_ends(ID, "4 0 3", "0\n", "finished");
}

static void edits_keep_the_input_valid(void **state) {
    (void)state;
    static const Change changes[] = {
        {"4 0 1", 0, "ball", {2, 3}, NORTH, "4 1 1/2 3 10 1 2", 0},
        {"4 1 1/2 3 10 1 7", 0, "ball", {2, 3}, NORTH, "4 1 1/2 3 10 1 0", 0},
        {"4 1 1/2 3 998 1 7", 0, "heavier", {2, 3}, NORTH, "4 1 1/2 3 3 1 7", 0},
        {"4 1 1/2 3 9 1000 7", 0, "faster", {2, 3}, NORTH, "4 1 1/2 3 9 1 7", 0},
        {"4 1 1/2 3 9 5 7", 0, "mass", {2, 3, 0}, NORTH, "4 1 1/2 3 1 5 7", 0},
        {"4 1 1/2 3 9 5 7", 0, "remove", {2, 3}, NORTH, "4 0 1", 0},
        {"4 1 1/2 3 9 5 7", 0, "faster", {1, 1}, NORTH, "no_fireball", 0},
        {"5 2 1/5 1 9 5 7/4 4 1 1 0", 0, "resize", {4}, NORTH, "4 1 1/4 4 1 1 0", 0},
        {"4 0 1", 0, "resize", {3}, NORTH, "size_limit", 0},
    };
    assert_changes(ID, changes, COUNT_OF(changes));
}

enum { WRAPS, LAPS, EVEN, ODD, MIXED, THREE_MERGE, VANISHES, RULES };

static void note_rules(const Run *run, bool *seen) {
    Message told = event_of(run);
    const Message *event = &told;
    seen[WRAPS] |= slot_number(event, "wrapping") > 0;
    seen[LAPS] |= strcmp(event->id, "lapped") == 0;
    seen[EVEN] |= has_term(event, "even");
    seen[ODD] |= has_term(event, "odd");
    seen[MIXED] |= has_term(event, "mixed");
    seen[THREE_MERGE] |= slot_number(event, "count") >= 3;
    seen[VANISHES] |= strcmp(event->id, "vanished") == 0;
}

static void tiny_inputs_bring_each_pair_of_rules_into_play(void **state) {
    (void)state;
    assert_rules_meet(ID, RULES, 5, note_rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(parts_face_diagonally_only_after_a_mix),
        cmocka_unit_test(the_mean_is_of_the_true_speeds),
        cmocka_unit_test(only_landing_together_merges),
        cmocka_unit_test(a_mass_below_five_leaves_nothing),
        cmocka_unit_test(edits_keep_the_input_valid),
        cmocka_unit_test(tiny_inputs_bring_each_pair_of_rules_into_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
