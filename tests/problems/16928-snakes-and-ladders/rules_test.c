// The problem's own traps, edits and generated inputs.
#include "changes.h"
#include "problems/16928-snakes-and-ladders/ladders.h"

static void ladders_takes_jumps_as_they_come(void **state) {
    (void)state;
    assert_ends("16928", "1 2/4 5/6 2/7 3", "17\n", "arrived");
    assert_ends("16928", "2 1/4 53/40 88/54 34", "5\n", "arrived");
    assert_ends("16928", "1 1/25 79/7 5", "9\n", "arrived");
}

static void ladders_queues_a_cell_once_and_keeps_a_legal_route(void **state) {
    (void)state;
    const Problem *problem = problem_with_id("16928");
    for (uint32_t seed = 0; seed < 2000; seed++) {
        Run *run = play(seed == 0 ? read_slashed("16928", "1 2/4 5/6 2/7 3")
                                  : read_slice(problem, generated(problem, seed % 3, seed)));
        const Input *input = run->input;
        const State *end = run->state;
        int times_queued[LADDERS_GOAL + 1] = {0};
        for (int slot = 0; slot < end->queue_back; slot++) {
            assert_int_equal(++times_queued[end->queue[slot]], 1);
        }
        int cell = LADDERS_START;
        for (int rolls = 1; rolls <= atoi(run->answer.data); rolls++) {
            int roll = end->came_by_roll[end->route[rolls]];
            assert_in_range(roll, 1, 6);
            cell = input->jump_to[cell + roll] ? input->jump_to[cell + roll] : cell + roll;
        }
        assert_int_equal(cell, LADDERS_GOAL);
    }
}

static void jumps_are_drawn_moved_and_removed(void **state) {
    (void)state;
    static const Change changes[] = {
        {"1 1/4 53/54 34", 0, "drag", {40, 88}, NORTH, "2 1/4 53/40 88/54 34", EDIT_LAST_STEP},
        {"1 1/4 53/54 34", 0, "drag", {90, 8}, NORTH, "1 2/4 53/54 34/90 8", EDIT_LAST_STEP},
        {"1 1/4 53/54 34", 0, "drag", {4, 6}, NORTH, "1 1/6 53/54 34", EDIT_LAST_STEP},
        {"1 1/4 53/54 34", 0, "drag", {34, 70}, NORTH, "2 0/4 53/54 70", EDIT_LAST_STEP},
        {"1 1/4 53/54 34", 0, "drag", {9, 34}, NORTH, "cell_taken", 0},
        {"1 1/4 53/54 34", 0, "drag", {9, 100}, NORTH, "end_reserved", 0},
        {"2 1/4 53/40 88/54 34", 0, "remove", {53}, NORTH, "1 1/40 88/54 34", EDIT_LAST_STEP},
        {"1 1/4 53/54 34", 0, "remove", {9}, NORTH, "no_jump_here", 0},
    };
    assert_changes("16928", changes, COUNT_OF(changes));
}

static void the_extreme_answers_are_generated(void **state) {
    (void)state;
    bool fewest = false;
    bool slowed = false;
    for (uint32_t seed = 0; !(fewest && slowed); seed++) {
        assert_in_range(seed, 0, 4500);
        const Run *run = play(read_seed("16928", (Sizing)(seed % 3), seed));
        fewest |= atoi(run->answer.data) == 2;
        slowed |= atoi(run->answer.data) > 17;
    }
}

static bool a_snake_pays_off(uint32_t seed) {
    Input input = *read_seed("16928", SIZING_MID, seed)->input;
    int rolls = ladders_fewest_rolls(&input);
    for (int cell = LADDERS_START; cell <= LADDERS_GOAL; cell++) {
        if (input.jump_to[cell] && input.jump_to[cell] < cell) {
            input.jump_to[cell] = LADDERS_START;
        }
    }
    return ladders_fewest_rolls(&input) != rolls;
}

static void mid_inputs_are_worth_watching(void **state) {
    (void)state;
    assert_in_range(percent_of_seeds(a_snake_pays_off), 30, 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ladders_takes_jumps_as_they_come),
        cmocka_unit_test(ladders_queues_a_cell_once_and_keeps_a_legal_route),
        cmocka_unit_test(jumps_are_drawn_moved_and_removed),
        cmocka_unit_test(the_extreme_answers_are_generated),
        cmocka_unit_test(mid_inputs_are_worth_watching),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
