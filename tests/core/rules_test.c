// Each problem's own traps.
#include "problems/dice/dice.h"
#include "problems/ladders/ladders.h"
#include "support.h"

static void assert_ends(const char *id, const char *text, const char *answer, const char *event) {
    Run *run = play(read_slashed(id, text));
    assert_string_equal(run->answer, answer);
    assert_string_equal(run->problem->narrate(run->input, run->state.bytes).id, event);
}

static void snake_counts_its_tail_and_starting_cell_as_body(void **state) {
    (void)state;
    assert_ends("3190", "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D", "4\n", "hit_tail");
    assert_ends("3190", "3/2/2 2/3 2/5/1 D/3 L/4 L/5 L/6 L", "8\n", "hit_wall");
    assert_ends("3190", "5/4/1 2/1 3/1 4/1 5/3/4 D/5 D/6 D", "7\n", "hit_body");
}

static void snake_turns_after_moving_and_runs_on(void **state) {
    (void)state;
    assert_ends("3190", "2/0/1/1 D", "3\n", "hit_wall");
    assert_ends("3190", "2/0/1/1 L", "2\n", "hit_wall");
    assert_ends("3190", "2/0/1/10000 D", "2\n", "hit_wall");
    assert_ends("3190", "3/2/2 2/1 2/4/2 D/3 D/4 D/5 D", "7\n", "hit_wall");
}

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
        const LaddersInput *input = run->input;
        const LaddersState *end = (const LaddersState *)run->state.bytes;
        int times_queued[LADDERS_GOAL + 1] = {0};
        for (int slot = 0; slot < end->queue_back; slot++) {
            assert_int_equal(++times_queued[end->queue[slot]], 1);
        }
        int cell = LADDERS_START;
        for (int rolls = 1; rolls <= atoi(run->answer); rolls++) {
            int roll = end->came_by_roll[end->route[rolls]];
            assert_in_range(roll, 1, 6);
            cell = input->jump_to[cell + roll] ? input->jump_to[cell + roll] : cell + roll;
        }
        assert_int_equal(cell, LADDERS_GOAL);
    }
}

// A mirrored die prints the same numbers, so only its faces can show it.
static void die_tips_its_top_onto_the_face_it_rolls_towards(void **state) {
    (void)state;
    enum { TOP = 1, BOTTOM, N, E, S, W };
    const Die before = {TOP, BOTTOM, {N, E, S, W}};
    const Die after[] = {
        [NORTH] = {S, N, {TOP, E, BOTTOM, W}},
        [EAST] = {W, E, {N, TOP, S, BOTTOM}},
        [SOUTH] = {N, S, {BOTTOM, E, TOP, W}},
        [WEST] = {E, W, {N, BOTTOM, S, TOP}},
    };
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        Die die = before;
        die_roll(&die, (Direction)direction);
        assert_memory_equal(&die, &after[direction], sizeof die);
    }
}

static void dice_orders_leave_the_old_bottom_behind(void **state) {
    (void)state;
    // Each picks up a 7, then rolls once more the same way.
    const char *const inputs[] = {
        [NORTH] = "3 1 2 0 2/0/7/0/3 3",
        [EAST] = "1 3 0 0 2/0 7 0/1 1",
        [SOUTH] = "3 1 0 0 2/0/7/0/4 4",
        [WEST] = "1 3 0 2 2/0 7 0/2 2",
    };
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        Run *run = play(read_slashed("14499", inputs[direction]));
        const DiceState *end = (const DiceState *)run->state.bytes;
        assert_int_equal(end->die.side[reversed((Direction)direction)], 7);
    }
}

static void dice_prints_only_for_orders_carried_out(void **state) {
    (void)state;
    assert_ends("14499", "1 1 0 0 2/0/3 4", "", "ignored");
    assert_ends("14499", "1 2 0 1 1/0 0/2", "0\n", "copied_to_cell");
    assert_ends("14499", "2 3 0 0 3/0 0 0/4 0 0/4 1 1", "0\n0\n4\n", "copied_to_cell");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(snake_counts_its_tail_and_starting_cell_as_body),
        cmocka_unit_test(snake_turns_after_moving_and_runs_on),
        cmocka_unit_test(ladders_takes_jumps_as_they_come),
        cmocka_unit_test(ladders_queues_a_cell_once_and_keeps_a_legal_route),
        cmocka_unit_test(die_tips_its_top_onto_the_face_it_rolls_towards),
        cmocka_unit_test(dice_orders_leave_the_old_bottom_behind),
        cmocka_unit_test(dice_prints_only_for_orders_carried_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
