#include "judge/describe.h"

#include <string.h>

enum {
    MOST_DRAWS = 3000,
    LONGEST_INPUT = 4000,
    ENOUGH_FAILURES = 20,
    ENOUGH_RUNS = 200,
    ENOUGH_RUNS_WITH_NO_PASS = 50,
    LEAST_FAILURES = 5,
    LEAST_FAILURES_FOR_A_PAIR = 3,
    LEAST_FAILURES_FOR_A_DIRECTION = 16, // by chance, each would agree half of the time
    LEAST_PASSES_OUTSIDE = 30
};

static Outputs outputs_of(const Trial *trial) {
    Slice expected = text_slice(&trial->test.expected);
    Slice actual = trial_answer(trial);
    Outputs outputs = {.surplus = count_tokens(actual) - count_tokens(expected)};
    outputs.are_numbers = count_tokens(expected) == 1 && outputs.surplus == 0 &&
                          take_integer(&expected, &outputs.expected) &&
                          take_integer(&actual, &outputs.actual);
    return outputs;
}

static unsigned patterns_shared(Outputs first, const Trial *trial) {
    Outputs other = outputs_of(trial);
    bool compares = first.are_numbers && other.are_numbers;
    bool has_output = compares && other.actual == first.actual;
    bool has_answer = compares && other.expected == first.expected;
    const bool holds[PATTERN_COUNT] = {
        [PATTERN_SAME_PAIR] = has_output && has_answer,
        [PATTERN_SAME_OUTPUT] = has_output,
        [PATTERN_SAME_OFFSET] =
            compares && other.actual - other.expected == first.actual - first.expected,
        [PATTERN_SAME_ANSWER] = has_answer,
        [PATTERN_TOO_FEW] = other.surplus<0, [PATTERN_TOO_MANY] = other.surplus> 0,
        [PATTERN_TOO_LOW] = compares && other.actual < other.expected,
        [PATTERN_TOO_HIGH] = compares && other.actual > other.expected};
    unsigned patterns = 0;
    for (Pattern pattern = 0; pattern < PATTERN_COUNT; pattern++) {
        patterns |= (unsigned)holds[pattern] << pattern;
    }
    // "007" is no other number than 7.
    bool is_other_value = !compares || other.actual != other.expected;
    return trial->behaviour.verdict == VERDICT_WRONG_ANSWER && is_other_value ? patterns : 0;
}

void describe_start(Description *description, const Judging *judging, const Case *found,
                    const Trial *counterexample, Reading *reading) {
    memset(description, 0, sizeof *description);
    description->judging = judging;
    description->cases = (Cases){judging, UINT32_MAX / 2, cases_fixed_count(judging), true, found};
    description->first = outputs_of(counterexample);
    description->patterns = patterns_shared(description->first, counterexample);
    seen_add(&description->seen, counterexample->test.input.data);

    Condition conditions[CONDITIONS_MAX];
    read_canonical(reading, judging->problem, text_slice(&counterexample->test.input));
    description->guess_count =
        conditions_of(problem_format(judging->problem), &reading->record, conditions);
    for (int index = 0; index < description->guess_count; index++) {
        description->guesses[index].condition = conditions[index];
    }
}

bool describe_propose(Description *description, Case *made, Reading *reading) {
    return cases_next_short(&description->cases, LONGEST_INPUT, MOST_DRAWS, made, reading);
}

void describe_observe(Description *description, const Trial *trial, Reading *reading) {
    const char *input = trial->test.input.data;
    if (trial->behaviour.verdict == VERDICT_TIME_LIMIT || seen_has(&description->seen, input)) {
        return;
    }
    seen_add(&description->seen, input);
    bool passes = trial->behaviour.verdict == VERDICT_ACCEPTED;
    description->passes += passes;
    description->failures += !passes;
    description->patterns &= passes ? ~0U : patterns_shared(description->first, trial);

    read_canonical(reading, description->judging->problem, slice_of(input));
    int kept = 0;
    for (int index = 0; index < description->guess_count; index++) {
        Guess guess = description->guesses[index];
        bool holds = condition_holds(guess.condition, &reading->record);
        guess.passes += passes && holds;
        if (passes || holds) {
            description->guesses[kept++] = guess;
        }
    }
    description->guess_count = kept;
}

bool describe_has_enough(const Description *description) {
    return (description->patterns == 0 && description->guess_count == 0) ||
           (description->failures >= ENOUGH_FAILURES &&
            description->failures + description->passes >=
                (description->passes > 0 ? ENOUGH_RUNS : ENOUGH_RUNS_WITH_NO_PASS));
}

// Nearly any mistake shows more often on large inputs, so a bound must explain most of the
// failures' share. And failures that fell at random must be most unlikely to meet the condition.
static bool is_borne_out(const Description *description, Guess guess) {
    int failures = description->failures;
    int inside = failures + guess.passes;
    int outside = description->passes - guess.passes;
    ConditionKind kind = guess.condition.kind;
    bool is_of_size = kind == CONDITION_AT_LEAST || kind == CONDITION_SOME_AT_LEAST ||
                      kind == CONDITION_SOME_EQUALS || inside > 2 * outside;
    double chance = 1;
    for (int count = 0; count < failures; count++) {
        chance *= (double)(inside - count) / (inside + outside - count);
    }
    return failures >= LEAST_FAILURES && outside >= LEAST_PASSES_OUTSIDE && chance < 1e-6 &&
           failures * (is_of_size ? 3 : 16) >= 2 * inside;
}

static const Guess *best_guess(const Description *description) {
    const Guess *best = NULL;
    for (int index = 0; index < description->guess_count; index++) {
        const Guess *guess = &description->guesses[index];
        if (is_borne_out(description, *guess) && (!best || guess->passes < best->passes)) {
            best = guess;
        }
    }
    return best;
}

static const char *best_pattern(const Description *description) {
    static const char *const ids[] = {"same_pair", "same_output", "over_by", "same_answer",
                                      "too_few",   "too_many",    "too_low", "too_high"};
    Outputs first = description->first;
    for (Pattern pattern = 0; pattern < PATTERN_COUNT; pattern++) {
        int least = pattern < PATTERN_TOO_LOW ? LEAST_FAILURES : LEAST_FAILURES_FOR_A_DIRECTION;
        least = pattern == PATTERN_SAME_PAIR ? LEAST_FAILURES_FOR_A_PAIR : least;
        if ((description->patterns >> pattern & 1) && description->failures >= least) {
            bool is_under = pattern == PATTERN_SAME_OFFSET && first.actual < first.expected;
            return is_under ? "under_by" : ids[pattern];
        }
    }
    return NULL;
}

// The sentence `whole` has the clause `part`, of the group `group`, in its slot "clause".
static void write_sentence(Phrases phrases, Message whole, const char *group, Message part,
                           Sentence *sentence) {
    char buffer[PHRASES_MAX_SENTENCE_BYTES / 2];
    Text clause = text_over(buffer, sizeof buffer);
    phrase_write(phrases, group, &part, &clause);
    message_add(&whole, (Slot)WORDS("clause", clause.data));
    Text text = text_over(sentence->text, sizeof sentence->text);
    phrase_write(phrases, "description", &whole, &text);
    sentence->id = part.id;
}

int describe_write(const Description *description, Phrases phrases,
                   Sentence sentences[DESCRIPTION_MAX_SENTENCES]) {
    int count = 0;
    int failures = description->failures;
    const char *pattern = best_pattern(description);
    if (pattern) {
        Outputs first = description->first;
        int offset = first.actual - first.expected;
        write_sentence(phrases,
                       MESSAGE(description->passes > 0 ? "when_wrong" : "always",
                               NUMBER("failures", failures)),
                       "pattern",
                       MESSAGE(pattern, NUMBER("expected", first.expected),
                               NUMBER("actual", first.actual),
                               NUMBER("offset", larger(offset, -offset))),
                       &sentences[count++]);
    }
    const Guess *guess = best_guess(description);
    if (guess) {
        write_sentence(
            phrases,
            MESSAGE("only_when", NUMBER("failures", failures),
                    NUMBER("inside", failures + guess->passes),
                    NUMBER("outside", description->passes - guess->passes)),
            "condition",
            condition_message(guess->condition, problem_format(description->judging->problem)),
            &sentences[count++]);
    }
    return count;
}
