// What every model of a mistake must do.
#include "judge/cases.h"
#include "judge/compare.h"
#include "judge/predict.h"
#include "pretend.h"
#include "sweep.h"

static Reading reading;
static Predictor predictor;
static Case made;

static void every_mistake_has_a_witness_and_its_words(void **state) {
    const Problem *problem = *state;
    for (const Mistake *mistake = mistakes_of(judging_of(problem)); mistake->id; mistake++) {
        assert_true(mistake - mistakes_of(judging_of(problem)) < JUDGING_MAX_MISTAKES);
        assert_in_range(variant_count(mistake), 1, MISTAKE_MAX_VARIANTS);
        assert_true(load_slashed(&made, problem, mistake->witness, &reading));
        Prediction prediction =
            predict(&predictor, problem, reading.input, made.expected.data, mistake, 0);
        if (prediction.ending == ENDING_UNKNOWN ||
            (prediction.ending == ENDING_ANSWERS && prediction.is_right)) {
            fail_msg("%s is right on its witness", mistake->id);
        }
        Message message = PLAIN_MESSAGE(mistake->id);
        assert_is_sentence(problem, "name", &message);
        assert_is_sentence(problem, "hint", &message);
        assert_is_sentence(problem, "why", &message);
    }
}

static const char *after(const char *text, const char *mark) {
    const char *found = strstr(text, mark);
    assert_non_null(found);
    return found + strlen(mark);
}

static const char *fate_as_written(Prediction prediction) {
    static char buffer[256];
    if (prediction.ending != ENDING_ANSWERS) {
        return prediction.ending == ENDING_EXHAUSTS ? "`TLE" : "`RE ";
    }
    snprintf(buffer, sizeof buffer, "`%.200s", predictor.answer.data);
    for (char *line_break; (line_break = strchr(buffer, '\n'));) {
        *line_break = line_break[1] ? '/' : '`';
    }
    return predictor.answer.data[0] ? buffer : "no output";
}

static void models_give_the_outputs_of_the_shared_catalogue(void **state) {
    skip_without_shared_folder();
    const Problem *problem = *state;
    char path[256];
    snprintf(path, sizeof path, SHARED_FOLDER "/problems/%s/mistakes.md", problem->id);
    FILE *file = fopen(path, "r");
    if (!file) {
        print_message("skipped: the problem has no shared catalogue\n");
        skip();
    }
    fclose(file);
    for (const char *entry = file_contents(path).data; (entry = strstr(entry, "\n## "));) {
        entry += strlen("\n## ");
        const Mistake *mistake =
            find_mistake(judging_of(problem), (Slice){entry, strcspn(entry, "\n")});
        assert_non_null(mistake);
        char witness[512];
        const char *written = after(entry, "Witness: `");
        snprintf(witness, sizeof witness, "%.*s", (int)strcspn(written, "`"), written);
        assert_true(load_slashed(&made, problem, witness, &reading));
        const char *ours = fate_as_written(
            predict(&predictor, problem, reading.input, made.expected.data, mistake, 0));
        if (strncmp(after(written, ", wrong "), ours, strlen(ours)) != 0) {
            fail_msg("%s gives %s", mistake->id, ours);
        }
    }
}

// The page plays the two side by side, and must be able to say where they part.
static void a_wrong_answer_has_a_step_where_the_runs_part(void **state) {
    const Problem *problem = *state;
    static Comparison comparison;
    for (Sweep sweep = sweep_of(problem, 5, SIZING_TINY); sweep_next(&sweep);) {
        Run *right = play(read_valid(problem, sweep.text));
        for (const Mistake *mistake = mistakes_of(judging_of(problem)); mistake->id; mistake++) {
            int variant = random_between(&sweep.random, 0, variant_count(mistake) - 1);
            compare_open(&comparison, right, mistake, variant);
            bool differs = strcmp(comparison.mistaken.answer.data, right->answer.data) != 0;
            if (differs && comparison.differing_step < 0) {
                FAIL_IN_SWEEP(&sweep, "%s %d never parts", mistake->id, variant);
            }
        }
    }
}

// On any valid input a model ends, within the bounds of its memory, as it did the time before.
static void every_model_is_repeatable(void **state) {
    const Problem *problem = *state;
    static Predictor other;
    for (Sweep sweep = sweep_of(problem, 30, SIZING_MID); sweep_next(&sweep);) {
        const Input *input = read_valid(problem, sweep.text)->input;
        for (const Mistake *mistake = mistakes_of(judging_of(problem)); mistake->id; mistake++) {
            int variant = (int)sweep.seed % variant_count(mistake);
            Prediction first = predict(&predictor, problem, input, "", mistake, variant);
            Prediction second = predict(&other, problem, input, "", mistake, variant);
            if (first.ending != second.ending || first.output != second.output) {
                FAIL_IN_SWEEP(&sweep, "%s %d differs from itself", mistake->id, variant);
            }
        }
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mistake_has_a_witness_and_its_words),
        cmocka_unit_test(models_give_the_outputs_of_the_shared_catalogue),
        cmocka_unit_test(a_wrong_answer_has_a_step_where_the_runs_part),
        cmocka_unit_test(every_model_is_repeatable),
    };
    return RUN_ON_PROBLEM(tests, argc, argv);
}
