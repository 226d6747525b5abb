// The problem's own traps, tie-breaks and edits.
#include "changes.h"
#include "rules_meet.h"

static void assert_first_choice(const char *text, const char *event, int row, int col) {
    Run *run = play(read_slashed("21609", text));
    run_seek(run, 1);
    Message message = run->problem->narrate(run->input, run->state);
    assert_string_equal(message.id, event);
    assert_string_equal(message.slots[2].name, "row");
    assert_int_equal(message.slots[2].number, row);
    assert_int_equal(message.slots[3].number, col);
}

static void each_key_decides_in_its_turn(void **state) {
    (void)state;
    assert_first_choice("3 2/1 1 1/-1 -1 -1/2 0 -1", "chose_largest", 1, 1);
    assert_first_choice("3 2/1 0 -1/-1 -1 -1/-1 2 2", "chose_rainbows", 1, 1);
    assert_first_choice("3 2/-1 -1 1/2 -1 1/2 -1 -1", "chose_lowest", 2, 1);
    assert_first_choice("3 2/1 2 2/1 -1 -1/-1 -1 -1", "chose_rightmost", 1, 2);
}

static void rainbow_blocks_are_shared_but_are_no_anchors(void **state) {
    (void)state;
    assert_first_choice("3 2/1 0 2/-1 -1 2/-1 -1 -1", "chose_largest", 1, 3);
    assert_first_choice("3 2/0 -1 2/1 -1 0/-1 -1 -1", "chose_lowest", 2, 1);
    assert_ends("21609", "3 1/0 0 -1/-1 -1 -1/1 -1 1", "0\n", "finished");
}

static void black_blocks_hang_and_the_grid_turns_anticlockwise(void **state) {
    (void)state;
    // The block of colour 2 on the left reaches the floor only if no black one is under it.
    assert_ends("21609", "3 2/2 -1 -1/-1 -1 -1/1 1 2", "4\n", "finished");
    // The other one then falls to meet it.
    assert_ends("21609", "3 2/-1 -1 -1/2 -1 -1/1 1 2", "8\n", "finished");
    // These two meet only if the left edge becomes the floor.
    assert_ends("21609", "3 2/-1 -1 -1/1 1 2/2 -1 -1", "8\n", "finished");
}

static void fewer_colours_leave_no_block_out_of_range(void **state) {
    (void)state;
    static const Change changes[] = {
        {"2 3/3 1/0 -1", 0, "field", {1, 2}, NORTH, "2 2/2 1/0 -1", 0},
        {"2 3/3 1/0 -1", 0, "count_up", {1, 1}, NORTH, "2 3/-1 1/0 -1", 0},
        {"2 3/3 1/0 -1", 0, "set", {1, 2, 4}, NORTH, "impossible", 0},
    };
    assert_changes("21609", changes, COUNT_OF(changes));
}

static void tiny_inputs_bring_each_pair_of_rules_into_play(void **state) {
    (void)state;
    static const char *const events[] = {"chose_largest",   "chose_rainbows", "chose_lowest",
                                         "chose_rightmost", "fell",           "fell_again"};
    assert_events_meet("21609", events, COUNT_OF(events));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_key_decides_in_its_turn),
        cmocka_unit_test(rainbow_blocks_are_shared_but_are_no_anchors),
        cmocka_unit_test(black_blocks_hang_and_the_grid_turns_anticlockwise),
        cmocka_unit_test(fewer_colours_leave_no_block_out_of_range),
        cmocka_unit_test(tiny_inputs_bring_each_pair_of_rules_into_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
