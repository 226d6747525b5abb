// The problem's own traps and edits.
#include "changes.h"
#include "problems/23291-fish-bowls/bowls.h"
#include "rules_meet.h"

// The state after the `count`th step of that phase.
static const State *after(const char *text, BowlsPhase phase, int count) {
    Run *run = play(read_slashed("23291", text));
    for (int step = 0; step <= run->last_step; step++) {
        run_seek(run, step);
        if (run->state->phase == phase && --count == 0) {
            return run->state;
        }
    }
    fail_msg("%s has too few such steps", text);
    return NULL;
}

#define ASSERT_FISH(state, ...)                                      \
    assert_memory_equal((state)->fish, ((const int[]){__VA_ARGS__}), \
                        sizeof((const int[]){__VA_ARGS__}))

static void every_emptiest_bowl_is_fed_once(void **state) {
    (void)state;
    ASSERT_FISH(after("4 0/2 3 2 9", BOWLS_FEED, 1), 3, 3, 3, 9);
}

static void the_roll_takes_an_exact_fit_and_no_overhang(void **state) {
    (void)state;
    const State *exact = after("12 0/1 2 2 2 2 2 2 2 2 2 2 2", BOWLS_STOP, 1);
    assert_int_equal(exact->height, 4);
    assert_int_equal(exact->width, 3);
    const State *short_of_one = after("8 0/1 2 2 2 2 2 2 2", BOWLS_STOP, 1);
    assert_int_equal(short_of_one->height, 3);
    assert_int_equal(short_of_one->width, 2);
}

// No two differ by 5, so the bowls only change places.
static void rolling_and_folding_reorder_the_row(void **state) {
    (void)state;
    ASSERT_FISH(after("8 0/1 3 4 5 6 3 2 4", BOWLS_LINE_UP, 1), 6, 5, 4, 3, 2, 3, 2, 4);
    ASSERT_FISH(after("8 0/1 3 4 5 6 3 2 4", BOWLS_LINE_UP, 2), 2, 5, 4, 3, 4, 6, 3, 2);
}

static void all_pairs_share_at_once_and_round_down(void **state) {
    (void)state;
    ASSERT_FISH(after("4 4/3 20 3 9", BOWLS_SHARE, 1), 8, 14, 8, 7);
    ASSERT_FISH(after("8 0/1 1 1 1 1 1 1 21", BOWLS_SHARE, 1), 2, 2, 2, 2, 2, 2, 5, 18);
}

static void a_difference_of_exactly_k_ends_the_run(void **state) {
    (void)state;
    assert_ends("23291", "4 4/3 20 3 9", "1\n", "finished");
    assert_ends("23291", "4 3/3 20 3 9", "2\n", "finished");
}

static void an_even_start_is_warned_of(void **state) {
    (void)state;
    const Reading *reading = read_slashed("23291", "4 3/1 2 3 4");
    assert_string_equal(note_summary(reading), "1:1 even_already");
    assert_string_equal(answer_of(reading), "0\n");
}

static void edits_keep_the_difference_above_k(void **state) {
    (void)state;
    static const Change changes[] = {
        {"4 2/1 2 3 9", 3, "add", {1, 2, 10}, NORTH, "4 2/1 12 3 9", 0},
        {"4 2/1 2 3 9", 0, "add", {5, 3, -10}, NORTH, "4 2/1 2 1 9", 0},
        {"4 2/1 2 3 9", 0, "set", {5, 4, 3}, NORTH, "too_even", 0},
        {"4 2/1 2 3 9", 0, "set", {5, 5, 3}, NORTH, "impossible", 0},
        {"4 2/1 2 3 9", 0, "field", {1, 8}, NORTH, "4 8/1 2 3 10", 0},
        {"4 2/1 2 3 9", 0, "field", {0, 8}, NORTH, "8 2/1 2 3 9 1 1 1 1", 0},
    };
    assert_changes("23291", changes, COUNT_OF(changes));
}

static void tiny_inputs_bring_each_pair_of_rules_into_play(void **state) {
    (void)state;
    static const char *const events[] = {"fed",    "fed_tied",       "rolled", "rolled_exactly",
                                         "shared", "shared_nothing", "tested"};
    assert_events_meet("23291", events, COUNT_OF(events));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_emptiest_bowl_is_fed_once),
        cmocka_unit_test(the_roll_takes_an_exact_fit_and_no_overhang),
        cmocka_unit_test(rolling_and_folding_reorder_the_row),
        cmocka_unit_test(all_pairs_share_at_once_and_round_down),
        cmocka_unit_test(a_difference_of_exactly_k_ends_the_run),
        cmocka_unit_test(an_even_start_is_warned_of),
        cmocka_unit_test(edits_keep_the_difference_above_k),
        cmocka_unit_test(tiny_inputs_bring_each_pair_of_rules_into_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
