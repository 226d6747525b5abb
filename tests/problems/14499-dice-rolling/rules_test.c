// The problem's own traps, edits and generated inputs.
#include "changes.h"
#include "problems/14499-dice-rolling/dice.h"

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
        const State *end = run->state;
        assert_int_equal(end->die.side[reversed((Direction)direction)], 7);
    }
}

static void dice_prints_only_for_orders_carried_out(void **state) {
    (void)state;
    assert_ends("14499", "1 1 0 0 2/0/3 4", "", "ignored");
    assert_ends("14499", "1 2 0 1 1/0 0/2", "0\n", "copied_to_cell");
    assert_ends("14499", "2 3 0 0 3/0 0 0/4 0 0/4 1 1", "0\n0\n4\n", "copied_to_cell");
}

static void dice_cells_start_and_orders_are_set(void **state) {
    (void)state;
    static const Change changes[] = {
        {"1 2 0 0 2/0 9/1 2", 2, "steer", {0}, NORTH, "1 2 0 0 3/0 9/1 2 3", 3},
        {"1 2 0 0 2/0 9/1 2", 0, "steer", {0}, SOUTH, "1 2 0 0 1/0 9/4", 1},
        {"1 2 0 0 2/0 9/1 2", 2, "take_back", {0}, NORTH, "1 2 0 0 1/0 9/1", 1},
        {"1 2 0 0 2/0 9/1 2", 0, "take_back", {0}, NORTH, "impossible", 0},
        {"1 2 0 0 2/0 9/1 2", 2, "set", {0, 1, 4}, NORTH, "1 2 0 0 2/0 4/1 2", 0},
        {"1 2 0 0 2/0 9/1 2", 2, "count_up", {0, 1}, NORTH, "1 2 0 0 2/0 0/1 2", 0},
        {"1 2 0 0 2/0 9/1 2", 0, "set", {0, 0, 4}, NORTH, "start_holds_zero", 0},
        {"1 2 0 0 2/0 9/1 2", 0, "start", {0, 1}, NORTH, "1 2 0 1 2/0 0/1 2", 0},
        {"1 2 0 1 1/7 0/1", 0, "resize", {2, 1}, NORTH, "2 1 0 0 1/0/0/1", 0},
        {"1 2 0 1 1/7 0/1", 0, "resize", {21, 1}, NORTH, "size_limit", 0},
    };
    assert_changes("14499", changes, COUNT_OF(changes));
}

static void the_extreme_answers_are_generated(void **state) {
    (void)state;
    bool silent = false;
    bool longest = false;
    for (uint32_t seed = 0; !(silent && longest); seed++) {
        assert_in_range(seed, 0, 4500);
        const Run *run = play(read_seed("14499", (Sizing)(seed % 3), seed));
        silent |= run->state->printed_count == 0;
        longest |= run->state->printed_count == DICE_MAX_ORDERS;
    }
}

static bool die_takes_back_what_it_left(uint32_t seed) {
    Run *run = play(read_seed("14499", SIZING_MID, seed));
    const State *now = run->state;
    bool stamped[BOARD_MAX_SIDE][BOARD_MAX_SIDE] = {{false}};
    for (int step = 1; step <= run->last_step; step++) {
        run_seek(run, step);
        bool *here = &stamped[now->position.row][now->position.col];
        if (*here && now->outcome == DICE_COPIED_TO_DIE) {
            return true;
        }
        *here |= now->outcome == DICE_COPIED_TO_CELL;
    }
    return false;
}

static void mid_inputs_are_worth_watching(void **state) {
    (void)state;
    assert_in_range(percent_of_seeds(die_takes_back_what_it_left), 80, 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(die_tips_its_top_onto_the_face_it_rolls_towards),
        cmocka_unit_test(dice_orders_leave_the_old_bottom_behind),
        cmocka_unit_test(dice_prints_only_for_orders_carried_out),
        cmocka_unit_test(dice_cells_start_and_orders_are_set),
        cmocka_unit_test(the_extreme_answers_are_generated),
        cmocka_unit_test(mid_inputs_are_worth_watching),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
