// What every problem's catalogue, cases and axes must do for the judge.
#include "pretend.h"

static Reading reading;
static Predictor predictor;
static Case made;

static bool load_slashed(const char *slashed, const Problem *problem) {
    Text input = text_over(made.input, sizeof made.input);
    add_slashed(&input, slashed);
    return case_solve(&made, problem, &reading);
}

static void every_mistake_has_a_witness_and_its_words(void **state) {
    const Problem *problem = *state;
    for (const Mistake *mistake = judging_of(problem)->mistakes; mistake->id; mistake++) {
        assert_true(mistake - judging_of(problem)->mistakes < JUDGING_MAX_MISTAKES);
        assert_in_range(variant_count(mistake), 1, MISTAKE_MAX_VARIANTS);
        assert_true(load_slashed(mistake->witness, problem));
        Prediction prediction =
            predict(&predictor, problem, reading.input.bytes, made.expected, mistake, 0);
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
    snprintf(buffer, sizeof buffer, "`%.200s", predictor.answer);
    for (char *line_break; (line_break = strchr(buffer, '\n'));) {
        *line_break = line_break[1] ? '/' : '`';
    }
    return predictor.answer[0] ? buffer : "no output";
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
        assert_true(load_slashed(witness, problem));
        const char *ours = fate_as_written(
            predict(&predictor, problem, reading.input.bytes, made.expected, mistake, 0));
        if (strncmp(after(written, ", wrong "), ours, strlen(ours)) != 0) {
            fail_msg("%s gives %s", mistake->id, ours);
        }
    }
}

// Whether two mistakes can be told apart by their outputs at all.
static bool is_twin(const Culprit *culprit, const Candidate *named) {
    Cases cases = {.judging = judging_of(culprit->problem), .seed = 77};
    for (int count = 0; count < 2000; count++) {
        cases_next(&cases, &made, &reading);
        const void *input = reading.input.bytes;
        Prediction own = predict(&predictor, culprit->problem, input, made.expected,
                                 culprit->mistake, culprit->variant);
        Prediction other = predict(&predictor, culprit->problem, input, made.expected,
                                   named->mistake, named->variant);
        if (own.ending != ENDING_UNKNOWN && other.ending != ENDING_UNKNOWN &&
            (own.ending != other.ending || own.output != other.output)) {
            return false;
        }
    }
    return true;
}

// A plain run takes only a problem's first mistake. Naming that one runs the models of all.
static bool is_tried(const Problem *problem, const Mistake *mistake) {
    return mistake->id && (getenv("SNAKEDICE_FULL") || mistake == judging_of(problem)->mistakes);
}

static void each_mistake_is_found_and_named_alone(void **state) {
    const Problem *problem = *state;
    for (const Mistake *mistake = judging_of(problem)->mistakes; is_tried(problem, mistake);
         mistake++) {
        int variants = smaller(variant_count(mistake), (int)sweep_size(3));
        for (int variant = 0; variant < variants; variant++) {
            Culprit culprit = {problem, mistake, variant};
            const Judge *judge = judge_pretender(usual_request(problem), run_culprit, &culprit, 1);
            if (!diagnose_match(&judge->diagnosis, mistake)) {
                fail_msg("%s %d was named:%s", mistake->id, variant, named_mistakes(judge));
            }
            const Candidate *matches[JUDGING_MAX_MISTAKES];
            for (int index = findings_matches(judge, matches) - 1; index >= 0; index--) {
                if (matches[index]->mistake != mistake && !is_twin(&culprit, matches[index])) {
                    fail_msg("%s %d was named:%s", mistake->id, variant, named_mistakes(judge));
                }
            }
        }
    }
}

static bool fails(const Culprit *culprit, const Case *test) {
    static Trial trial;
    trial.test = *test;
    Execution execution = run_culprit(&trial, culprit);
    return behaviour_of(&execution, slice_of(test->expected)).verdict != VERDICT_ACCEPTED;
}

// By the moves alone, with no smaller input borrowed from the judge's own.
static int shrunk_by_moves(const Culprit *culprit, const Case *start) {
    static Shrinker shrinker;
    static Case proposal;
    shrink_start(&shrinker, judging_of(culprit->problem), start->input, false, &reading);
    for (int runs = 0; runs < 3000 && shrink_propose(&shrinker, &proposal, &reading); runs++) {
        if (fails(culprit, &proposal)) {
            shrink_accept(&shrinker, proposal.input, shrinker.position, &reading);
        } else {
            shrink_refute(&shrinker, proposal.input);
        }
    }
    return shrinker.size.count;
}

static void large_failures_shrink_to_the_size_of_the_witness(void **state) {
    const Problem *problem = *state;
    int starts = 0;
    int small = 0;
    int small_by_moves = 0;
    for (const Mistake *mistake = judging_of(problem)->mistakes; is_tried(problem, mistake);
         mistake++) {
        Culprit culprit = {problem, mistake, 0};
        assert_true(load_slashed(mistake->witness, problem));
        int witness_size = count_values(problem, made.input);
        Cases cases = {.judging = judging_of(problem), .seed = 5};
        for (uint32_t found = 0;
             found < (is_swept_whole(problem) ? sweep_size(1) : 1) && cases.drawn < 5000;) {
            cases_next(&cases, &made, &reading);
            if (count_values(problem, made.input) < larger(2 * witness_size, 30) ||
                !fails(&culprit, &made)) {
                continue;
            }
            JudgeRequest request = usual_request(problem);
            request.first_input = made.input;
            const Judge *judge = judge_pretender(request, run_culprit, &culprit, 1);
            assert_true(fails(&culprit, &judge->best.test));
            small += count_values(problem, judge->best.test.input) <= witness_size;
            small_by_moves += shrunk_by_moves(&culprit, &made) <= witness_size;
            starts++;
            found++;
        }
    }
    print_message("%s: of %d large failures, %d end as small as the witness, %d by moves alone\n",
                  problem->id, starts, small, small_by_moves);
    assert_true(starts > 0 && 10 * small >= 9 * starts);
    // A share says nothing of the single mistake that a plain run takes.
    if (is_tried(problem, judging_of(problem)->mistakes + 1)) {
        assert_true(4 * small_by_moves >= starts);
    }
}

static void every_aim_and_corner_makes_valid_inputs(void **state) {
    enum { DRAWS = 200 };
    const Judging *judging = judging_of(*state);
    for (TargetedGenerator *const *aim = judging->targeted; *aim; aim++) {
        int valid = 0;
        for (uint32_t seed = 0; seed < DRAWS; seed++) {
            Random random = random_from_seed(seed);
            Text input = text_over(made.input, sizeof made.input);
            (*aim)(&random, &input);
            valid += case_solve(&made, judging->problem, &reading);
        }
        assert_in_range(valid, DRAWS / 2, DRAWS);
    }
    for (int index = 0; index < judging->boundary_count; index++) {
        Random random = random_from_seed((uint32_t)index);
        Text input = text_over(made.input, sizeof made.input);
        judging->boundary(index, &random, &input);
        if (!case_solve(&made, judging->problem, &reading)) {
            fail_msg("corner %d is not valid:\n%s", index, made.input);
        }
    }
}

static void the_usual_cases_are_valid_canonical_and_distinct(void **state) {
    static Seen seen;
    memset(&seen, 0, sizeof seen);
    Cases cases = {.judging = judging_of(*state)};
    for (uint32_t count = 0; count < sweep_for(*state, 3000) / 5; count++) {
        cases_next_unseen(&cases, &seen, &made, &reading);
        const Reading *reread = read_slice(*state, slice_of(made.input));
        assert_string_equal(note_summary(reread), "");
        static char buffer[RECORD_MAX_TEXT_BYTES];
        Text canonical = text_over(buffer, sizeof buffer);
        record_write(&reread->record, &canonical);
        assert_string_equal(canonical.data, made.input);
    }
}

int main(void) {
    int failures = 0;
    for (int index = 0; index < all_problems().count; index++) {
        void *problem = (void *)all_problems().list[index];
        const struct CMUnitTest tests[] = {
            cmocka_unit_test_prestate(every_mistake_has_a_witness_and_its_words, problem),
            cmocka_unit_test_prestate(models_give_the_outputs_of_the_shared_catalogue, problem),
            cmocka_unit_test_prestate(each_mistake_is_found_and_named_alone, problem),
            cmocka_unit_test_prestate(large_failures_shrink_to_the_size_of_the_witness, problem),
            cmocka_unit_test_prestate(every_aim_and_corner_makes_valid_inputs, problem),
            cmocka_unit_test_prestate(the_usual_cases_are_valid_canonical_and_distinct, problem),
        };
        failures +=
            cmocka_run_group_tests_name(all_problems().list[index]->name, tests, NULL, NULL);
    }
    return failures;
}
