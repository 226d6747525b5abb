// The problem's own edits.
#include "changes.h"

static void marbles_and_the_hole_are_never_lost(void **state) {
    (void)state;
    static const Change changes[] = {
        {"3 6/######/#RB.O#/######", 0, "set", {2, 3, 3}, NORTH, "3 6/######/#BR.O#/######", 0},
        {"3 6/######/#RB.O#/######", 0, "toggle", {2, 4, 1}, NORTH, "3 6/######/#RB#O#/######", 0},
        {"3 6/######/#RB.O#/######", 0, "toggle", {2, 2, 1}, NORTH, "cell_taken", 0},
        {"3 6/######/#RB.O#/######", 0, "toggle", {1, 2, 1}, NORTH, "edge_is_wall", 0},
        {"3 6/######/#RB.O#/######", 0, "resize", {3, 5}, NORTH, "3 5/#####/#RBO#/#####", 0},
        {"3 5/#####/#RBO#/#####", 0, "resize", {4, 5}, NORTH, "4 5/#####/#RBO#/#...#/#####", 0},
        {"3 5/#####/#RBO#/#####", 0, "resize", {3, 4}, NORTH, "no_room", 0},
    };
    assert_changes("13460", changes, COUNT_OF(changes));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(marbles_and_the_hole_are_never_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
