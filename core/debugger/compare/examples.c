#include "debugger/compare/examples.h"

#include "judge/extra_output.h"

#include <string.h>

enum { MOST_DRAWS = 8000, MOST_BYTES = 400, MOST_VALUES = 160, ENOUGH_OF_EACH = 5 };

// A wrong program often gets short runs right, and long ones show more of its variables' values.
static const Range STEP_COUNTS[] = {{4, 14}, {2, 5}, {8, 26}, {4, 14}, {1, 3}};

// An input of the wanted length is looked for in this many draws. Then any short run will do.
enum { PATIENCE = 25, LONGEST_RUN = 60 };

// Of all the examples together.
enum { MOST_MEMORY = 40 << 20 };

static Verdict verdict_on_answer(const Execution *execution, Slice expected) {
    Verdict verdict = behaviour_of(execution, expected).verdict;
    if (verdict != VERDICT_WRONG_ANSWER) {
        return verdict;
    }
    OutputShape shape = output_shape(expected, execution->output);
    return shape.has_more && shape.has_other_lines && shape.right_parts ? VERDICT_ACCEPTED
                                                                        : verdict;
}

void examples_release(Examples *examples) {
    for (int index = 0; index < MOST_EXAMPLES; index++) {
        recording_release(&examples->recordings[index]);
    }
    examples->count = 0;
}

void examples_start(Examples *examples, const Judging *judging, const Run *run,
                    Recording *recording, const Execution *execution) {
    examples_release(examples);
    examples->judging = judging;
    examples->count = 1;
    examples->list[0].recording = recording;
    right_run_fill(&examples->list[0].right, judging, run->input);
    examples->list[0].verdict = verdict_on_answer(execution, text_slice(&run->answer));
    examples->cases = (Cases){.judging = judging, .drawn = cases_fixed_count(judging)};
    examples->seen = (Seen){0};
    memset(examples->changes, 0, sizeof examples->changes);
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

// Leaves it in `next`, with its right run in the next example's place.
static bool draw_short(Examples *examples, Range steps) {
    Cases *cases = &examples->cases;
    Case *made = &examples->next;
    RightRun *right = &examples->list[examples->count].right;
    for (int tries = 0; cases->drawn < MOST_DRAWS;) {
        if (cases_next_sizing(cases) != SIZING_TINY) {
            cases->drawn++;
            continue;
        }
        cases_draw(cases, made, &examples->reading);
        steps = tries++ < PATIENCE ? steps : RANGE(1, LONGEST_RUN);
        if (made->input.length <= MOST_BYTES && !seen_has(&examples->seen, made->input.data) &&
            case_solve(made, examples->judging->problem, &examples->reading)) {
            right_run_fill(right, examples->judging, examples->reading.input);
            if (within(right->count - 1, steps) && right->compared.value_count <= MOST_VALUES) {
                return true;
            }
        }
    }
    return false;
}

static int count_changes(const RightRun *right, int layer) {
    size_t size = (size_t)layer_size(&right->compared.layers[layer]) * sizeof(int);
    int changes = 0;
    for (int count = 1; count < right->count; count++) {
        changes += memcmp(right_values(right, count, layer), right_values(right, count - 1, layer),
                          size) != 0;
    }
    return changes;
}

// A variable can only be paired by its changes, so a run is worth most if it changes the layers
// that the others have changed least.
static int worth_of(const Examples *examples, const RightRun *right) {
    int worth = 0;
    for (int layer = 0; layer < right->compared.count; layer++) {
        int changes = count_changes(right, layer);
        worth += 1000 * changes / (changes + 2 * examples->changes[layer] + 1);
    }
    return worth;
}

const Case *examples_next(Examples *examples) {
    enum { CHOICES = 5 };
    static Case best;
    if (has_enough(examples)) {
        return NULL;
    }
    RightRun *right = &examples->list[examples->count].right;
    Range steps = STEP_COUNTS[examples->count % COUNT_OF(STEP_COUNTS)];
    int most = -1;
    for (int choice = 0; choice < (steps.min > 2 ? CHOICES : 1) && draw_short(examples, steps);
         choice++) {
        if (worth_of(examples, right) > most) {
            most = worth_of(examples, right);
            case_copy(&best, &examples->next);
        }
    }
    case_clear(&examples->next);
    if (most < 0) {
        return NULL;
    }
    case_copy(&examples->next, &best);
    read_canonical(&examples->reading, examples->judging->problem, text_slice(&best.input));
    right_run_fill(right, examples->judging, examples->reading.input);
    seen_add(&examples->seen, best.input.data);
    for (int layer = 0; layer < right->compared.count; layer++) {
        examples->changes[layer] += count_changes(right, layer);
    }
    return &examples->next;
}

void examples_add(Examples *examples, Recording *recording, const Execution *execution) {
    size_t bytes = recording_bytes(recording);
    for (int run = 1; run < examples->count; run++) {
        bytes += recording_bytes(&examples->recordings[run]);
    }
    if (bytes > MOST_MEMORY) {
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
