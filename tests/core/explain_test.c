// What the judge says of a failure beside its name: other output, patterns and the nearest pass.
#include "pretend.h"

#include <stdio.h>

static Judge *judge_on(const char *problem, Pretender *pretender, const void *context) {
    JudgeRequest request = usual_request(problem_with_id(problem));
    request.cases = 400;
    return judge_pretender(request, pretender, context, 3);
}

// A program that prints `before`, then each line of its answer between `lead` and `trail`.
typedef struct {
    const char *problem;
    const char *mistake;
    const char *before;
    const char *lead;
    const char *trail;
    const char *remarks;
} Noisy;

static Execution print_noisily(const Trial *trial, const void *context) {
    static Text output;
    const Noisy *noisy = context;
    const Problem *problem = problem_with_id(noisy->problem);
    Culprit culprit = {problem, find_mistake(judging_of(problem), slice_of(noisy->mistake)), 0};
    text_set(&output, slice_of(noisy->before));
    for (Slice rest = run_culprit(trial, &culprit).output; rest.length > 0;) {
        Slice line = slice_cut(&rest, '\n');
        text_add(&output, noisy->lead);
        text_add_bytes(&output, line.data, line.length);
        text_add(&output, noisy->trail);
    }
    return printing(output.data);
}

static void the_answer_is_judged_apart_from_other_output(void **state) {
    (void)state;
    static const char PASSES[] = " extra_output answer_passes";
    static const char FAILS[] = " extra_output answer_fails";
    static const Noisy programs[] = {
        {"3190", "", "1 2\n3\n", "", "\n", PASSES},
        {"3190", "", "", "answer=", "\n", PASSES},
        {"3190", "", "", "", "\ntook 0.01 s\n", PASSES},
        {"3190", "", "[1, 2]\n", "", "\ndone 1\n", PASSES},
        {"14499", "", "", "[0, 1]\n", "\n", PASSES},
        {"14499", "", "N M: ", "", "\n", PASSES},
        {"5373", "", "start\n", "", "\n", PASSES},
        {"3190", "tail_moves_first", "N: ", "", "\n", FAILS},
        {"14499", "cell_not_cleared", "", "die 1 2\n", "\n", FAILS},
        {"14499", "", "0\n", "", "\n", ""},
        {"3190", "", "", "1", "\n", ""},
        {"3190", "", "", "", ".0\n", ""},
        {"14499", "", "", "", "\n\n", " extra_space"},
        {"3190", "", "\n", "", "\n", " extra_space"},
        {"14499", "", "", "", " \r\n", ""},
    };
    for (const Noisy *noisy = programs; noisy < programs + COUNT_OF(programs); noisy++) {
        const Judge *judge = judge_on(noisy->problem, print_noisily, noisy);
        assert_string_equal(remarks_on(judge), noisy->remarks);
        const char *named = named_mistakes(judge);
        assert_string_equal(named + (*named != '\0'), noisy->mistake);
        if (noisy->remarks == PASSES || noisy->remarks == FAILS) {
            assert_int_equal(judge_verdict(judge), VERDICT_WRONG_ANSWER);
        }
    }
}

// Gives the number to print, from the input's values and the right answer.
typedef int Slip(const Record *record, int answer);

typedef struct {
    const char *problem;
    Slip *slip;
    const char *sentences;
} Slipped;

static Execution print_slipped(const Trial *trial, const void *context) {
    static char output[16];
    const Slipped *slipped = context;
    const Reading *reading =
        read_valid(problem_with_id(slipped->problem), text_slice(&trial->test.input));
    int answer = (int)strtol(trial->test.expected.data, NULL, 10);
    snprintf(output, sizeof output, "%d", slipped->slip(&reading->record, answer));
    return printing(output);
}

static int one_too_many(const Record *record, int answer) {
    (void)record;
    return answer + 1;
}

static int eleven_for_none(const Record *record, int answer) {
    (void)record;
    return answer == -1 ? 11 : answer;
}

static int fails_from_twelve(const Record *record, int answer) {
    return answer - 2 * (record->values[0].value >= 12);
}

static int fails_in_first_column(const Record *record, int answer) {
    int place = 1;
    while (record->values[place].value != 9) {
        place++;
    }
    return (place - 1) % record->values[0].value == 0 ? -5 : answer;
}

static int fails_when_tall(const Record *record, int answer) {
    int rows = record->values[0].value;
    return rows > record->values[1].value ? answer + (answer % 2 ? 1 : -1) : answer;
}

// Nothing about the input tells when, or by how much.
static int fails_at_random(const Record *record, int answer) {
    uint64_t mixed = 0;
    for (int place = 0; place < record->value_count; place++) {
        mixed = (mixed + (uint64_t)record->values[place].value + 1) * UINT64_C(0x9E3779B97F4A7C15);
        mixed ^= mixed >> 29;
    }
    return mixed % 8 == 0 ? answer + (int)(mixed / 8 % 4) * 2 - 3 : answer;
}

// Without the counts of runs, which follow a colon or the word "all".
static const char *description_of(const Judge *judge) {
    static Text all;
    Sentence sentences[DESCRIPTION_MAX_SENTENCES];
    Phrases phrases = phrases_in(judge->request.judging->problem, "en");
    int count = describe_write(&judge->description, phrases, sentences);
    text_clear(&all);
    for (int index = 0; index < count; index++) {
        const char *text = sentences[index].text;
        Slice rest = slice_of(strchr(text, ':') ? text : strchr(text, ',') + 2);
        Slice clause = slice_cut(&rest, ':');
        text_add(&all, index > 0 ? " " : "");
        text_add_bytes(&all, clause.data, clause.length);
    }
    return all.data;
}

static void a_failure_is_described_only_as_far_as_the_runs_bear_out(void **state) {
    (void)state;
    static const Slipped programs[] = {
        {"3190", one_too_many, "its answer was 1 too many."},
        {"13460", eleven_for_none, "it printed 11 where the answer is -1."},
        {"16236", fails_from_twelve,
         "its answer was 2 too few. It failed only when N is 12 or more"},
        {"16236", fails_in_first_column,
         "it printed -5. It failed only when a cell of the first column holds 9"},
        {"23288", fails_when_tall, "It failed only when M is less than N"},
        {"3190", fails_at_random, ""},
        {"16236", fails_at_random, ""},
        {"14503", fails_at_random, ""},
        {"14501", fails_at_random, ""},
    };
    for (const Slipped *slipped = programs; slipped < programs + COUNT_OF(programs); slipped++) {
        const Judge *judge = judge_on(slipped->problem, print_slipped, slipped);
        assert_int_equal(judge_verdict(judge), VERDICT_WRONG_ANSWER);
        assert_string_equal(description_of(judge), slipped->sentences);
    }
}

static Execution unknown_unless_wrong(const Trial *trial, const void *context) {
    Execution execution = print_slipped(trial, context);
    execution.is_unknown =
        first_difference(text_slice(&trial->test.expected), execution.output).index < 0;
    return execution;
}

static void the_nearest_pass_differs_in_what_is_marked(void **state) {
    (void)state;
    Slipped slipped = {"16236", fails_in_first_column, ""};
    const Judge *judge = judge_on(slipped.problem, print_slipped, &slipped);
    assert_string_equal(judge->best.test.input.data, "2\n9 0\n0 0\n");
    assert_true(judge->nearest.is_found);
    assert_string_equal(judge->nearest.passing.input.data, "2\n0 9\n0 0\n");
    assert_int_equal(judge->nearest.change_count, 2);
    assert_int_equal(judge->nearest.changes[1].offset, 4);

    judge = judge_on(slipped.problem, unknown_unless_wrong, &slipped);
    assert_false(judge->nearest.is_found);
    assert_int_equal(judge->description.passes, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_answer_is_judged_apart_from_other_output),
        cmocka_unit_test(a_failure_is_described_only_as_far_as_the_runs_bear_out),
        cmocka_unit_test(the_nearest_pass_differs_in_what_is_marked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
