#include "debugger/compare/examples.h"

#include "judge/extra_output.h"

enum { MOST_DRAWS = 4000, MOST_BYTES = 400, MOST_VALUES = 160, ENOUGH_OF_EACH = 5 };

// A wrong program often gets short runs right, and long ones show more of its variables' values.
static const Range STEP_COUNTS[] = {{4, 14}, {2, 5}, {8, 26}, {4, 14}, {1, 3}};

// An input of the wanted length is looked for in this many draws. Then any short run will do.
enum { PATIENCE = 40, LONGEST_RUN = 60 };

// Of all the examples together.
enum { MOST_SLOTS = 12000000 };

static Verdict verdict_on_answer(const Execution *execution, Slice expected) {
    Verdict verdict = behaviour_of(execution, expected).verdict;
    if (verdict != VERDICT_WRONG_ANSWER) {
        return verdict;
    }
    OutputShape shape = output_shape(expected, execution->output);
    return shape.has_more && shape.has_other_lines && shape.right_parts ? VERDICT_ACCEPTED
                                                                        : verdict;
}

void examples_start(Examples *examples, const Judging *judging, const Run *run,
                    Recording *recording, const Execution *execution) {
    for (int index = 0; index < MOST_EXAMPLES; index++) {
        recording_release(&examples->recordings[index]);
    }
    examples->judging = judging;
    examples->count = 1;
    examples->list[0].recording = recording;
    right_run_fill(&examples->list[0].right, judging, run->input);
    examples->list[0].verdict = verdict_on_answer(execution, text_slice(&run->answer));
    examples->cases = (Cases){.judging = judging, .drawn = cases_fixed_count(judging)};
    examples->seen = (Seen){0};
    case_clear(&examples->next);
}

int count_failing(const Examples *examples) {
    int failing = 0;
    for (int index = 0; index < examples->count; index++) {
        failing += example_fails(&examples->list[index]);
    }
    return failing;
}

static bool has_enough(const Examples *examples) {
    int failing = count_failing(examples);
    bool is_lopsided = failing > 0 && smaller(failing, examples->count - failing) < ENOUGH_OF_EACH;
    return examples->count >= (is_lopsided ? MOST_EXAMPLES : USUAL_EXAMPLES);
}

const Case *examples_next(Examples *examples) {
    Cases *cases = &examples->cases;
    Case *made = &examples->next;
    for (int tries = 0; !has_enough(examples) && cases->drawn < MOST_DRAWS;) {
        if (cases_next_sizing(cases) != SIZING_TINY) {
            cases->drawn++;
            continue;
        }
        cases_draw(cases, made, &examples->reading);
        Range wanted = tries++ < PATIENCE ? STEP_COUNTS[examples->count % COUNT_OF(STEP_COUNTS)]
                                          : RANGE(1, LONGEST_RUN);
        if (made->input.length > MOST_BYTES || seen_has(&examples->seen, made->input.data) ||
            !case_solve(made, examples->judging->problem, &examples->reading)) {
            continue;
        }
        RightRun *right = &examples->list[examples->count].right;
        right_run_fill(right, examples->judging, examples->reading.input);
        if (within(right->count - 1, wanted) && right->compared.value_count <= MOST_VALUES) {
            seen_add(&examples->seen, made->input.data);
            return made;
        }
    }
    case_clear(made);
    return NULL;
}

void examples_add(Examples *examples, Recording *recording, const Execution *execution) {
    int slots = recording->slot_count;
    for (int run = 1; run < examples->count; run++) {
        slots += examples->recordings[run].slot_count;
    }
    if (slots > MOST_SLOTS) {
        examples->cases.drawn = MOST_DRAWS;
        recording_release(recording);
    } else {
        int run = examples->count++;
        examples->recordings[run] = *recording;
        examples->list[run].recording = &examples->recordings[run];
        examples->list[run].verdict =
            verdict_on_answer(execution, text_slice(&examples->next.expected));
        *recording = (Recording){0};
    }
    case_clear(&examples->next);
}
