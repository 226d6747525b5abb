// The parts of core/base that problems build their rules from.
enum { BOARD_MAX_SIDE = 5 };

#include "base/gravity.h"
#include "base/groups.h"
#include "base/spiral.h"
#include "support.h"

static void assert_rows(const Board *board, const Board *expected) {
    assert_int_equal(board->rows, expected->rows);
    assert_int_equal(board->cols, expected->cols);
    FOR_EACH_CELL(cell, expected) {
        assert_int_equal(BOARD_AT(board, cell), BOARD_AT(expected, cell));
    }
}

static void eighths_go_round_both_ways(void **unused) {
    (void)unused;
    const Direction clockwise[] = {NORTH, NORTH_EAST, EAST, SOUTH_EAST,
                                   SOUTH, SOUTH_WEST, WEST, NORTH_WEST};
    for (int from = 0; from < 8; from++) {
        for (int eighths = -9; eighths <= 9; eighths++) {
            assert_int_equal(turned_by_eighths(clockwise[from], eighths),
                             clockwise[(from + eighths + 16) % 8]);
        }
    }
}

static void wrapping_takes_any_distance(void **unused) {
    (void)unused;
    assert_true(same_cell(cell_wrapped((Cell){-1001, 1003}, 4, 5), (Cell){3, 3}));
    assert_true(same_cell(cell_wrapped((Cell){-4, 5}, 4, 5), (Cell){0, 0}));
}

static void a_turn_swaps_the_sides(void **unused) {
    (void)unused;
    const Cell expected[] = {{0, 1}, {1, 1}, {1, 3}, {3, 0}};
    for (unsigned quarters = 0; quarters < 4; quarters++) {
        assert_true(same_cell(cell_turned((Cell){0, 1}, 2, 5, quarters), expected[quarters]));
    }
}

static void blocks_turn_where_they_are(void **unused) {
    (void)unused;
    const Board board = {2, 4, {{1, 2, 3, 4}, {5, 6, 7, 8}}};
    Board turned;
    board_turn_blocks(&turned, &board, 2, 1);
    assert_rows(&turned, &(Board){2, 4, {{5, 1, 7, 3}, {6, 2, 8, 4}}});
    board_turn_blocks(&turned, &board, 2, 3);
    assert_rows(&turned, &(Board){2, 4, {{2, 6, 4, 8}, {1, 5, 3, 7}}});
}

static void a_spiral_ends_in_the_first_corner(void **unused) {
    (void)unused;
    Board order;
    board_reset(&order, 3, 3, 0);
    Spiral spiral = spiral_start(3);
    for (int number = 1; number < 9; number++) {
        spiral_advance(&spiral, 3, turned_left);
        BOARD_AT(&order, spiral.position) = number;
    }
    assert_rows(&order, &(Board){3, 3, {{8, 7, 6}, {1, 0, 5}, {2, 3, 4}}});
}

static void nothing_falls_past_a_fixed_value(void **unused) {
    (void)unused;
    int values[] = {1, 0, 2, 0, 9, 0, 0, 3, 4};
    int moved[COUNT_OF(values)];
    assert_int_equal(close_gaps(values, COUNT_OF(values), 0, 9, moved), 3);
    assert_memory_equal(values, ((int[]){1, 2, 0, 0, 9, 3, 4, 0, 0}), sizeof values);
    assert_memory_equal(moved, ((int[]){0, 1, 0, 0, 0, 2, 2, 0, 0}), sizeof moved);
}

static void groups_may_share_a_cell(void **unused) {
    (void)unused;
    const Board board = {2, 3, {{1, 2, 3}, {1, 5, 1}}};
    Board marks;
    Cell members[6];
    board_reset(&marks, 2, 3, 0);
    assert_int_equal(
        group_fill(&board, (Cell){0, 0}, joins_by_value, RANGE(1, 2), &marks, 1, members), 3);
    assert_int_equal(
        group_fill(&board, (Cell){0, 2}, joins_by_value, RANGE(2, 3), &marks, 2, members), 2);
    assert_rows(&marks, &(Board){2, 3, {{1, 2, 2}, {1, 0, 0}}});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(eighths_go_round_both_ways),
        cmocka_unit_test(wrapping_takes_any_distance),
        cmocka_unit_test(a_turn_swaps_the_sides),
        cmocka_unit_test(blocks_turn_where_they_are),
        cmocka_unit_test(a_spiral_ends_in_the_first_corner),
        cmocka_unit_test(nothing_falls_past_a_fixed_value),
        cmocka_unit_test(groups_may_share_a_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
