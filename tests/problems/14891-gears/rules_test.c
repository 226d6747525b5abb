// The problem's own edits.
#include "changes.h"

#define GEARS "10000000/00000000/00000000/00000000/"

static void gears_take_commands_and_poles(void **state) {
    (void)state;
    static const Change changes[] = {
        {GEARS "2/1 1/2 1", 2, "add", {4, -1}, NORTH, GEARS "2/1 1/4 -1", EDIT_LAST_STEP},
        {GEARS "1/1 1", 2, "add", {5, 1}, NORTH, "impossible", 0},
        // The tooth under the pointer began one place earlier.
        {GEARS "1/1 1", 2, "toggle", {1, 2}, NORTH, "11000000/00000000/00000000/00000000/1/1 1", 0},
    };
    assert_changes("14891", changes, COUNT_OF(changes));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gears_take_commands_and_poles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
