#include "engine/editing.h"
#include "support.h"

typedef struct {
    const char *before;
    int step;
    const char *action;
    int values[EDIT_MAX_VALUES];
    Direction direction;
    const char *after; // or the id of the refusal
    int step_after;
} Change;

static void check(const char *id, const Change *changes, int count) {
    for (const Change *change = changes; change < changes + count; change++) {
        Edit edit = {.action = slice_of(change->action), .direction = change->direction};
        memcpy(edit.values, change->values, sizeof edit.values);
        char buffer[1024];
        Text text = text_over(buffer, sizeof buffer);
        EditResult result =
            edit_run(play(read_slashed(id, change->before)), change->step, &edit, &text);
        for (char *line_break; (line_break = strchr(buffer, '\n'));) {
            *line_break = line_break[1] ? '/' : '\0';
        }
        assert_string_equal(result.made ? buffer : result.remark.id, change->after);
        assert_int_equal(result.step, change->step_after);
        if (result.remark.id) {
            assert_is_sentence(problem_with_id(id), "edit", &result.remark);
        }
    }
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
    check("3190", changes, COUNT_OF(changes));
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
    check("16928", changes, COUNT_OF(changes));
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
    check("14499", changes, COUNT_OF(changes));
}

#define GEARS "10000000/00000000/00000000/00000000/"

static void gears_take_commands_and_poles(void **state) {
    (void)state;
    static const Change changes[] = {
        {GEARS "2/1 1/2 1", 2, "add", {4, -1}, NORTH, GEARS "2/1 1/4 -1", EDIT_LAST_STEP},
        {GEARS "1/1 1", 2, "add", {5, 1}, NORTH, "impossible", 0},
        // The tooth under the pointer began one place earlier.
        {GEARS "1/1 1", 2, "toggle", {1, 2}, NORTH, "11000000/00000000/00000000/00000000/1/1 1", 0},
    };
    check("14891", changes, COUNT_OF(changes));
}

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
    check("13460", changes, COUNT_OF(changes));
}

// Only an empty list, or a walled-off goal, may be left for the user to finish.
static void assert_within_limits(const Reading *reading) {
    for (int index = 0; index < reading->notes.count; index++) {
        const Note *note = &reading->notes.list[index];
        bool is_empty_list = reading->source.plain[note->span.offset] == '0';
        if (note->severity != SEVERITY_INFO && !is_empty_list &&
            strcmp(note->message.id, "goal_unreachable") != 0) {
            fail_msg("%s", note_summary(reading));
        }
    }
}

// Most edits mean nothing to any one problem, so it tries until one does.
static bool make_any_edit(Run *run, Random *random, char *input) {
    static const char *const actions[] = {"steer",  "steer", "apple", "drag",     "drag",
                                          "resize", "set",   "start", "count_up", "remove",
                                          "toggle", "add",   "digit", "purifier", "length"};
    int step = random_edgy(random, 0, run->last_step);
    for (int tries = 0; tries < 30; tries++) {
        Edit edit = {.action = slice_of(actions[random_between(random, 0, COUNT_OF(actions) - 1)])};
        edit.direction = (Direction)random_between(random, 0, 3);
        int largest = random_chance(random, 50) ? 5 : 101;
        for (int value = 0; value < EDIT_MAX_VALUES; value++) {
            edit.values[value] = random_between(random, -1, largest);
        }
        static char changed[RECORD_MAX_TEXT_BYTES];
        Text text = text_over(changed, sizeof changed);
        if (edit_run(run, step, &edit, &text).made) {
            memcpy(input, changed, text.length + 1);
            return true;
        }
    }
    return false;
}

static void no_run_of_edits_breaks_a_limit(void **state) {
    (void)state;
    Problems problems = all_problems();
    for (int index = 0; index < problems.count; index++) {
        const Problem *problem = problems.list[index];
        Random random = random_from_seed(1);
        static char buffer[RECORD_MAX_TEXT_BYTES];
        int made = 0;
        for (uint32_t count = 0; count < sweep_for(problem, 5000); count++) {
            if (count % 100 == 0) {
                snprintf(buffer, sizeof buffer, "%s",
                         generated(problem, count / 100 % 3, count).data);
            }
            const Reading *reading = read_slice(problem, slice_of(buffer));
            assert_within_limits(reading);
            Run *run = play(reading);
            made += make_any_edit(run, &random, buffer);
        }
        assert_true((uint32_t)made > sweep_for(problem, 5000) / 10);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(snake_is_steered_fed_and_resized),
        cmocka_unit_test(jumps_are_drawn_moved_and_removed),
        cmocka_unit_test(dice_cells_start_and_orders_are_set),
        cmocka_unit_test(gears_take_commands_and_poles),
        cmocka_unit_test(marbles_and_the_hole_are_never_lost),
        cmocka_unit_test(no_run_of_edits_breaks_a_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
