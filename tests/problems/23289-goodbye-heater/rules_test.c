// The problem's own traps and edits.
#include "changes.h"
#include "problems/23289-goodbye-heater/heaters.h"
#include "rules_meet.h"

static const int *temperatures_at(const char *text, int step) {
    Run *run = play(read_slashed("23289", text));
    run_seek(run, step);
    return run->state->temperatures;
}

#define ASSERT_TEMPERATURES(text, step, ...)                                           \
    assert_memory_equal(temperatures_at((text), (step)), ((const int[]){__VA_ARGS__}), \
                        sizeof((const int[]){__VA_ARGS__}))

static void a_cell_gains_once_from_each_heater(void **state) {
    (void)state;
    const char *facing = "2 7 9/1 0 0 0 0 0 2/5 0 0 0 0 0 0/0";
    ASSERT_TEMPERATURES(facing, 1, 0, 5, 4, 3, 2, 1, 0, 0, 0, 4, 3, 2, 1, 0);
    ASSERT_TEMPERATURES(facing, 2, 0, 6, 6, 6, 6, 6, 0, 0, 1, 6, 6, 6, 1, 0);
}

static void a_diagonal_steps_sideways_first(void **state) {
    (void)state;
    ASSERT_TEMPERATURES("2 3 2/1 0 0/0 0 5/1/1 2 1", 1, 0, 5, 0, 0, 0, 4);
    ASSERT_TEMPERATURES("2 3 2/1 0 0/0 0 5/1/2 3 0", 1, 0, 5, 4, 0, 0, 4);
    ASSERT_TEMPERATURES("2 3 2/1 0 0/0 0 5/1/2 2 0", 1, 0, 5, 4, 0, 0, 0);
    ASSERT_TEMPERATURES("2 3 2/1 0 0/0 0 5/1/2 2 1", 1, 0, 5, 4, 0, 0, 0);
}

static void heat_stops_at_walls_and_the_rim_cools_once(void **state) {
    (void)state;
    ASSERT_TEMPERATURES("2 3 2/1 0 0/0 0 5/1/1 2 1", 2, 1, 3, 1, 0, 2, 2);
    ASSERT_TEMPERATURES("2 3 2/1 0 0/0 0 5/1/1 2 1", 3, 0, 2, 0, 0, 1, 1);
}

static void round_100_is_the_last_that_counts(void **state) {
    (void)state;
    assert_ends("23289", "3 3 304/0 4 0/0 0 2/5 0 0/0", "100\n", "finished");
    assert_ends("23289", "3 3 305/0 4 0/0 0 2/5 0 0/0", "101\n", "gave_up");
}

static void each_broken_guarantee_is_warned_of(void **state) {
    (void)state;
    static const char *const notes[][2] = {
        {"2 2 1/2 0/0 5/0", "2:1 faces_out"},
        {"2 2 1/0 0/0 5/0", "1:1 no_heater"},
        {"2 2 1/1 0/0 0/0", "1:1 no_watched"},
        {"2 2 1/1 0/0 5/1/1 2 0", "5:1 wall_outside"},
        {"2 2 1/0 2/0 5/1/1 1 1", "5:1 wall_at_heater"},
        {"2 2 1/1 0/0 5/2/2 1 0/2 1 0", "6:1 wall_repeated"},
    };
    for (int index = 0; index < COUNT_OF(notes); index++) {
        const Reading *reading = read_slashed("23289", notes[index][0]);
        assert_string_equal(note_summary(reading), notes[index][1]);
        assert_notes_are_sentences(reading);
        assert_in_range(play(reading)->last_step, 1, 4 * HEATERS_MAX_ROUNDS + 1);
    }
}

#define ROOM "2 3 4/1 0 0/0 0 5/"

static void edits_keep_the_guarantees(void **state) {
    (void)state;
    static const Change changes[] = {
        {ROOM "0", 2, "wall", {1, 2}, SOUTH, ROOM "1/2 2 0", 0},
        {ROOM "1/1 2 1", 0, "wall", {1, 3}, WEST, ROOM "0", 0},
        {ROOM "0", 0, "wall", {1, 2}, WEST, "wall_at_heater", 0},
        {ROOM "0", 0, "wall", {1, 1}, WEST, "wall_outside", 0},
        {ROOM "1/2 2 0", 0, "heater", {1, 2}, NORTH, "2 3 4/1 1 0/0 0 5/1/2 2 0", 0},
        {ROOM "0", 0, "heater", {1, 1}, NORTH, "2 3 4/4 0 0/0 0 5/0", 0},
        {ROOM "0", 0, "erase", {1, 1}, NORTH, "no_heater", 0},
        {ROOM "0", 0, "watch", {2, 3}, NORTH, "no_watched", 0},
        {ROOM "1/1 2 1", 0, "resize", {2, 2}, NORTH, "2 2 4/1 5/0 0/0", 0},
    };
    assert_changes("23289", changes, COUNT_OF(changes));
}

static bool stops_in_round_100(uint32_t seed) {
    Input input = {0};
    State run = {0};
    Random random = random_from_seed(seed);
    judging_of(&heaters_problem)->targeted[0](&input, &random);
    heaters_start(&input, &run);
    while (heaters_step(&input, &run)) {
    }
    return run.round == HEATERS_MAX_ROUNDS;
}

static void a_generator_aims_at_round_100(void **state) {
    (void)state;
    assert_in_range(percent_of_seeds(stops_in_round_100), 50, 90);
}

// No event tells of these two rules.
static bool winds_overlap_and_a_wall_holds_heat(uint32_t seed) {
    Run *run = play(read_seed("23289", SIZING_TINY, seed));
    run_seek(run, run->last_step);
    const State *last = run->state;
    bool overlap = false;
    bool holds_heat = false;
    FOR_EACH_CELL(cell, &run->input->room) {
        int place = heaters_place(run->input, cell);
        overlap |= last->gains[place] > last->strongest[place];
        holds_heat |=
            heaters_is_walled(run->input, cell, EAST) &&
            abs(last->temperatures[place] - last->temperatures[place + 1]) >= HEATERS_DIVISOR;
    }
    return overlap && holds_heat;
}

static void tiny_inputs_bring_each_pair_of_rules_into_play(void **state) {
    (void)state;
    static const char *const events[] = {"blew",   "blew_at_walls", "blew_again", "shared",
                                         "cooled", "cooled_some",   "tested"};
    assert_events_meet("23289", events, COUNT_OF(events));
    assert_in_range(percent_of_seeds(winds_overlap_and_a_wall_holds_heat), 10, 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cell_gains_once_from_each_heater),
        cmocka_unit_test(a_diagonal_steps_sideways_first),
        cmocka_unit_test(heat_stops_at_walls_and_the_rim_cools_once),
        cmocka_unit_test(round_100_is_the_last_that_counts),
        cmocka_unit_test(each_broken_guarantee_is_warned_of),
        cmocka_unit_test(edits_keep_the_guarantees),
        cmocka_unit_test(a_generator_aims_at_round_100),
        cmocka_unit_test(tiny_inputs_bring_each_pair_of_rules_into_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
