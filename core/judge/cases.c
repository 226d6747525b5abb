#include "engine/judge/cases.h"

#include "engine/generate.h"
#include "engine/judge/examples.h"
#include "engine/judge/verdict.h"

#include <string.h>

// One round. Small inputs find most, but a run that is cut short must have met large ones too.
enum { ROUND_TINY = 20, ROUND_AIMED = 22, ROUND_MID = 6, ROUND_MAX = 2 };
enum { ROUND = ROUND_TINY + ROUND_AIMED + ROUND_MID + ROUND_MAX };

bool case_solve(Case *made, const Problem *problem, Reading *reading) {
    if (!read_canonical(reading, problem, slice_of(made->input))) {
        return false;
    }
    Text expected = text_over(made->expected, sizeof made->expected);
    run_to_answer(problem, reading->input.bytes, &reading->scratch, &expected);
    return !expected.overflowed;
}

void add_slashed(Text *out, const char *slashed) {
    for (Slice rest = slice_of(slashed); rest.length > 0;) {
        Slice line = slice_cut(&rest, '/');
        text_add_bytes(out, line.data, line.length);
        text_add_char(out, '\n');
    }
}

bool seen_has(const Seen *seen, const char *input) {
    uint64_t hash = fingerprint(slice_of(input));
    return seen->slots[(hash >> 20) % COUNT_OF(seen->slots)] == hash;
}

void seen_add(Seen *seen, const char *input) {
    uint64_t hash = fingerprint(slice_of(input));
    seen->slots[(hash >> 20) % COUNT_OF(seen->slots)] = hash;
}

static int count_examples(const Judging *judging) {
    const char *const *examples = examples_of(judging->problem);
    int count = 0;
    while (examples[count]) {
        count++;
    }
    return count;
}

static int count_mistakes(const Judging *judging) {
    int count = 0;
    while (judging->mistakes[count].id) {
        count++;
    }
    return count;
}

static int count_aims(const Judging *judging) {
    int count = 1; // every problem has an aim
    while (judging->aims[count]) {
        count++;
    }
    return count;
}

int cases_fixed_count(const Judging *judging) {
    return count_examples(judging) + count_mistakes(judging) + judging->corner_count;
}

// Each of these writes an input and returns its origin.
static const char *write_fixed(const Judging *judging, int index, Text *out) {
    if (index < count_examples(judging)) {
        add_slashed(out, examples_of(judging->problem)[index]);
        return "example";
    }
    index -= count_examples(judging);
    if (index < count_mistakes(judging)) {
        add_slashed(out, judging->mistakes[index].witness);
        return "mistake";
    }
    index -= count_mistakes(judging);
    Random random = random_from_seed((uint32_t)index);
    judging->corner(index, &random, out);
    return "boundary";
}

static const char *write_random(const Cases *cases, int index, Text *out) {
    const Judging *judging = cases->judging;
    Random random = {(uint64_t)cases->seed << 32 | (uint32_t)index};
    int place = index % ROUND;
    if (place < ROUND_TINY) {
        judging->problem->generate(SIZING_TINY, &random, out);
        return "tiny";
    }
    if (place < ROUND_TINY + ROUND_AIMED) {
        int aimed = index / ROUND * ROUND_AIMED + place - ROUND_TINY;
        judging->aims[aimed % count_aims(judging)](&random, out);
        return "aimed";
    }
    if (place < ROUND - ROUND_MAX) {
        judging->problem->generate(SIZING_MID, &random, out);
        return "mid";
    }
    judging->problem->generate(place == ROUND - 1 ? SIZING_MAX : SIZING_LOPSIDED, &random, out);
    return "max";
}

static void write_next(Cases *cases, Case *made) {
    Text input = text_over(made->input, sizeof made->input);
    int index = cases->drawn++;
    int fixed_count = cases_fixed_count(cases->judging);
    made->origin = index < fixed_count ? write_fixed(cases->judging, index, &input)
                                       : write_random(cases, index - fixed_count, &input);
}

void cases_next(Cases *cases, Case *made, Reading *reading) {
    do {
        write_next(cases, made);
    } while (!case_solve(made, cases->judging->problem, reading));
}

void cases_next_unseen(Cases *cases, Seen *seen, Case *made, Reading *reading) {
    do {
        write_next(cases, made);
    } while (seen_has(seen, made->input) || !case_solve(made, cases->judging->problem, reading));
    seen_add(seen, made->input);
}
