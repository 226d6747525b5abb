// The problem's own traps, edits and generated inputs.
#include "changes.h"
#include "problems/3190-snake/snake.h"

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

static void snake_is_steered_fed_and_resized(void **state) {
    (void)state;
    static const Change changes[] = {
        {"5/0/0", 2, "steer", {0}, SOUTH, "5/0/1/2 D", 3},
        {"5/0/1/2 D", 3, "steer", {0}, EAST, "5/0/2/2 D/3 L", 4},
        {"5/0/2/2 D/3 L", 2, "steer", {0}, EAST, "5/0/0", 3},
        {"5/0/1/2 L", 3, "steer", {0}, SOUTH, "5/0/1/2 D", 3},
        {"5/0/1/2 D", 0, "steer", {0}, SOUTH, "5/0/0", 1},
        {"5/0/1/2 D", 3, "steer", {0}, NORTH, "no_reversing", 0},
        {"5/0/2/2 D/3 L", 4, "take_back", {0}, NORTH, "5/0/1/2 D", 3},
        {"5/0/1/2 D", 5, "take_back", {0}, NORTH, "5/0/1/2 D", 4},
        {"5/0/1/2 D", 0, "take_back", {0}, NORTH, "impossible", 0},
        {"5/1/4 4/1/2 D", 2, "apple", {5, 3}, NORTH, "5/2/4 4/5 3/1/2 D", 2},
        {"5/1/4 4/1/2 D", 2, "apple", {1, 2}, NORTH, "5/2/4 4/1 2/1/2 D", 0},
        {"5/1/4 4/1/2 D", 2, "apple", {4, 4}, NORTH, "5/0/1/2 D", 2},
        {"5/0/1/2 D", 0, "apple", {1, 1}, NORTH, "apple_on_start", 0},
        {"5/0/1/2 D", 0, "apple", {6, 1}, NORTH, "impossible", 0},
        {"5/2/5 1/2 2/1/2 D", 1, "resize", {4}, NORTH, "4/1/2 2/1/2 D", 1},
        {"2/0/1/2 D", 0, "resize", {1}, NORTH, "size_limit", 0},
        {"5/1/4 4/1/2 D", 3, "clear", {0}, NORTH, "5/0/0", 0},
    };
    assert_changes("3190", changes, COUNT_OF(changes));
}

static void the_extreme_answers_are_generated(void **state) {
    (void)state;
    bool shortest = false;
    bool longest = false;
    bool full = false;
    for (uint32_t seed = 0; !(shortest && longest && full); seed++) {
        assert_in_range(seed, 0, 4500);
        const Run *run = play(read_seed("3190", (Sizing)(seed % 3), seed));
        shortest |= run->last_step == 2;
        longest |= run->last_step == 10000;
        full |= run->input->apple_count == run->input->size * run->input->size - 1;
    }
}

static bool snake_lives_long_and_bites(uint32_t seed) {
    Run *run = play(read_seed("3190", SIZING_MID, seed));
    return run->last_step >= 20 && run->state->outcome > SNAKE_HIT_WALL;
}

static void mid_inputs_are_worth_watching(void **state) {
    (void)state;
    assert_in_range(percent_of_seeds(snake_lives_long_and_bites), 50, 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(snake_counts_its_tail_and_starting_cell_as_body),
        cmocka_unit_test(snake_turns_after_moving_and_runs_on),
        cmocka_unit_test(snake_is_steered_fed_and_resized),
        cmocka_unit_test(the_extreme_answers_are_generated),
        cmocka_unit_test(mid_inputs_are_worth_watching),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
