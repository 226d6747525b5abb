// The generators reach the bounds of each statement, and make inputs worth watching.
#include "problems/dice/dice.h"
#include "problems/ladders/ladders.h"
#include "problems/snake/snake.h"
#include "support.h"

typedef struct {
    const char *field;
    int min;
    int max;
} Bound;

enum { SEEDS = 4500, MOST_BOUNDS = 8 };

static const Reading *read_seed(const char *id, Sizing sizing, uint32_t seed) {
    return read_slice(problem_with_id(id), generated(problem_with_id(id), sizing, seed));
}

// 1 for a value at the field's minimum, and 2 for one at its maximum.
static int ends_reached(const Record *record, Bound bound) {
    int ends = 0;
    for (const RecordValue *value = record->values; value < record->values + record->value_count;
         value++) {
        if (strcmp(value->field, bound.field) == 0) {
            ends |= (value->value == bound.min) | (value->value == bound.max) << 1;
        }
    }
    return ends;
}

// Every bound is reached alone. The first `sizes` fields also reach every combination of their
// ends, other than those in `impossible`; and with all of them largest, every other field's
// largest value is reached too. In a corner, bit i says that field i is at its maximum.
static void assert_reaches(const char *id, const Bound *bounds, int count, int sizes,
                           unsigned impossible) {
    int alone[MOST_BOUNDS] = {0};
    int beside_largest[MOST_BOUNDS] = {0};
    unsigned corners = impossible;
    uint32_t seeds = is_swept_whole(problem_with_id(id)) ? SEEDS : SEEDS / 6;
    for (uint32_t seed = 0; seed < seeds; seed++) {
        const Record *record = &read_seed(id, (Sizing)(seed % 3), seed)->record;
        int corner = 0;
        bool is_corner = true;
        for (int index = 0; index < count; index++) {
            int ends = ends_reached(record, bounds[index]);
            alone[index] |= ends;
            if (index < sizes) {
                is_corner &= ends != 0;
                corner |= (ends == 2) << index;
            } else if (corner == (1 << sizes) - 1) {
                beside_largest[index] |= ends;
            }
        }
        corners |= is_corner ? 1U << corner : 0;
    }
    if (corners != (1U << (1 << sizes)) - 1) {
        fail_msg("%s reaches only the corners %x", id, corners);
    }
    for (int index = 0; index < count; index++) {
        if (alone[index] != 3 || (index >= sizes && !(beside_largest[index] & 2))) {
            fail_msg("%s of %s misses a bound", bounds[index].field, id);
        }
    }
}

static void every_bound_is_reached_alone_and_together(void **state) {
    (void)state;
    static const Bound snake[] = {{"size", 2, 100},         {"apple_count", 0, 100},
                                  {"turn_count", 1, 100},   {"apple_row", 1, 100},
                                  {"apple_col", 1, 100},    {"turn_second", 1, 10000},
                                  {"turn_letter", 'D', 'L'}};
    static const Bound ladders[] = {{"ladder_count", 1, 15}, {"snake_count", 1, 15},
                                    {"ladder_foot", 2, 98},  {"ladder_top", 3, 99},
                                    {"snake_head", 3, 99},   {"snake_tail", 2, 98}};
    static const Bound dice[] = {
        {"rows", 1, 20},      {"cols", 1, 20}, {"order_count", 1, 1000}, {"start_row", 0, 19},
        {"start_col", 0, 19}, {"cell", 0, 9},  {"order", 1, 4}};
    // 100 apples do not fit on a board of side 2.
    assert_reaches("3190", snake, COUNT_OF(snake), 3, 1U << 2 | 1U << 6);
    assert_reaches("16928", ladders, COUNT_OF(ladders), 2, 0);
    assert_reaches("14499", dice, COUNT_OF(dice), 3, 0);
}

static void later_problems_reach_their_bounds_too(void **state) {
    (void)state;
    static const struct {
        const char *id;
        int sizes;
        unsigned impossible;
        Bound bounds[MOST_BOUNDS];
    } problems[] = {
        {"17144",
         3,
         0,
         {{"rows", 6, 50}, {"cols", 6, 50}, {"seconds", 1, 1000}, {"cell", -1, 1000}}},
        {"15683", 2, 0, {{"rows", 1, 8}, {"cols", 1, 8}, {"cell", 0, 6}}},
        {"14502", 2, 0, {{"rows", 3, 8}, {"cols", 3, 8}, {"cell", 0, 2}}},
        {"23288", 3, 0, {{"rows", 2, 20}, {"cols", 2, 20}, {"moves", 1, 1000}, {"cell", 1, 9}}},
        {"14503",
         2,
         0,
         {{"rows", 3, 50},
          {"cols", 3, 50},
          {"start_row", 1, 48},
          {"start_col", 1, 48},
          {"facing", 0, 3}}},
        {"14891",
         1,
         0,
         {{"command_count", 1, 100}, {"gear", 1, 4}, {"turn", -1, 1}, {"pole", '0', '1'}}},
        {"12100", 1, 0, {{"size", 1, 20}, {"cell", 0, 1024}}},
        {"16236", 1, 0, {{"size", 2, 20}, {"cell", 0, 9}}},
        {"13460", 2, 1U << 0, {{"rows", 3, 10}, {"cols", 3, 10}}}, // 3 × 3 has no room
    };
    for (int index = 0; index < COUNT_OF(problems); index++) {
        int count = 0;
        while (problems[index].bounds[count].field) {
            count++;
        }
        assert_reaches(problems[index].id, problems[index].bounds, count, problems[index].sizes,
                       problems[index].impossible);
    }
}

static void the_extreme_answers_are_reached(void **state) {
    (void)state;
    bool reached[7] = {false};
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        Run *run = play(read_seed("3190", (Sizing)(seed % 3), seed));
        const SnakeInput *input = run->input;
        reached[0] |= run->last_step == 2;
        reached[1] |= run->last_step == 10000;
        reached[2] |= input->apple_count == input->size * input->size - 1;
        int rolls = atoi(play(read_seed("16928", (Sizing)(seed % 3), seed))->answer);
        reached[3] |= rolls == 2;
        reached[4] |= rolls > 17;
        size_t printed = strlen(play(read_seed("14499", (Sizing)(seed % 3), seed))->answer) / 2;
        reached[5] |= printed == 0;
        reached[6] |= printed == 1000;
    }
    for (int index = 0; index < COUNT_OF(reached); index++) {
        if (!reached[index]) {
            fail_msg("extreme %d was not reached", index);
        }
    }
}

static bool snake_lives_long_and_bites(uint32_t seed) {
    Run *run = play(read_seed("3190", SIZING_MID, seed));
    return run->last_step >= 20 && ((SnakeState *)run->state.bytes)->outcome > SNAKE_HIT_WALL;
}

static bool a_snake_pays_off(uint32_t seed) {
    LaddersInput input = *(const LaddersInput *)read_seed("16928", SIZING_MID, seed)->input.bytes;
    int rolls = ladders_fewest_rolls(&input);
    for (int cell = LADDERS_START; cell <= LADDERS_GOAL; cell++) {
        if (input.jump_to[cell] && input.jump_to[cell] < cell) {
            input.jump_to[cell] = LADDERS_START;
        }
    }
    return ladders_fewest_rolls(&input) != rolls;
}

static bool die_takes_back_what_it_left(uint32_t seed) {
    Run *run = play(read_seed("14499", SIZING_MID, seed));
    const DiceState *now = (const DiceState *)run->state.bytes;
    bool stamped[DICE_MAX_SIDE][DICE_MAX_SIDE] = {{false}};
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

static int percent_of_seeds(bool (*holds)(uint32_t seed)) {
    int count = 0;
    for (uint32_t seed = 0; seed < 1000; seed++) {
        count += holds(seed);
    }
    print_message("%d%%\n", count / 10);
    return count / 10;
}

static void mid_inputs_are_worth_watching(void **state) {
    (void)state;
    assert_in_range(percent_of_seeds(snake_lives_long_and_bites), 50, 100);
    assert_in_range(percent_of_seeds(a_snake_pays_off), 30, 100);
    assert_in_range(percent_of_seeds(die_takes_back_what_it_left), 80, 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_bound_is_reached_alone_and_together),
        cmocka_unit_test(later_problems_reach_their_bounds_too),
        cmocka_unit_test(the_extreme_answers_are_reached),
        cmocka_unit_test(mid_inputs_are_worth_watching),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
