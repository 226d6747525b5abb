#include "judge/diagnose.h"

#include <string.h>

// The first sweep looks for each candidate's own failures, so that a slow program still gets a
// name. The second tries the judge's usual inputs, which tell a similar mistake apart.
static const struct {
    int passes;
    int failures;
    int hangs;
    int draws;
} SWEEPS[] = {{6, 10, 3, 6000}, {600, 80, 4, 3000}};

enum { LEAST_FAILURES = 6, LEAST_HANGS = 3, LEAST_PASSES = 3, FAILURES_FOR_EACH_SURVIVAL = 12 };

static void start_sweep(Diagnosis *diagnosis, int sweep) {
    diagnosis->sweep = sweep;
    diagnosis->cases = (Cases){.judging = diagnosis->judging, .seed = UINT32_MAX - (uint32_t)sweep};
    diagnosis->cases.drawn = sweep == 0 ? cases_fixed_count(diagnosis->judging) : 0;
    // Only a mistake of resources needs a huge input to show.
    diagnosis->cases.avoids_huge = true;
    for (int index = 0; index < diagnosis->candidate_count; index++) {
        diagnosis->cases.avoids_huge &= !diagnosis->candidates[index].mistake->resource.count;
    }
}

void diagnose_start(Diagnosis *diagnosis, const Judging *judging) {
    diagnosis->judging = judging;
    diagnosis->candidate_count = diagnosis->probes = 0;
    memset(&diagnosis->seen, 0, sizeof diagnosis->seen);
    for (const Mistake *mistake = mistakes_of(judging); mistake->id; mistake++) {
        if (mistake - judging->mistakes == JUDGING_MAX_MISTAKES ||
            mistake->variants > MISTAKE_MAX_VARIANTS) {
            fatal("too many mistakes or variants", mistake->id);
        }
        for (int variant = 0; variant < variant_count(mistake); variant++) {
            diagnosis->candidates[diagnosis->candidate_count++] =
                (Candidate){.mistake = mistake, .variant = variant};
        }
    }
    start_sweep(diagnosis, 0);
}

static Prediction predict_for(Diagnosis *diagnosis, const Candidate *candidate, const Case *made,
                              const Reading *reading) {
    return predict(&diagnosis->predictor, diagnosis->judging->problem, reading->input,
                   made->expected.data, candidate->mistake, candidate->variant);
}

static bool hangs(const Candidate *candidate) {
    return candidate->mistake->resource.ending == ENDING_EXHAUSTS || candidate->predicted_a_hang;
}

static bool wants_more(const Diagnosis *diagnosis, const Candidate *candidate, Evidence expected) {
    int sweep = diagnosis->sweep;
    int failures = hangs(candidate) ? SWEEPS[sweep].hangs : SWEEPS[sweep].failures;
    return expected != EVIDENCE_NONE &&
           candidate->asked[expected] <
               (expected == EVIDENCE_PASSES ? SWEEPS[sweep].passes : failures);
}

static bool predict_alike(Prediction first, Prediction second) {
    return first.ending == second.ending &&
           (first.ending != ENDING_ANSWERS || first.output == second.output);
}

static bool is_worth_running(Diagnosis *diagnosis, const Case *made, bool *should_hang,
                             const Reading *reading) {
    Evidence expected[COUNT_OF(diagnosis->candidates)];
    Prediction first_sure = {.ending = ENDING_UNKNOWN};
    bool is_wanted = false;
    bool may_be_slow = false;
    *should_hang = false;
    for (int index = 0; index < diagnosis->candidate_count; index++) {
        const Candidate *candidate = &diagnosis->candidates[index];
        Prediction prediction = predict_for(diagnosis, candidate, made, reading);
        expected[index] = evidence_expected(prediction);
        *should_hang |= prediction.ending == ENDING_EXHAUSTS || prediction.ending == ENDING_FAILS;
        may_be_slow |= prediction.ending == ENDING_UNKNOWN ||
                       (prediction.ending == ENDING_EXHAUSTS && !prediction.is_certain);
        if (expected[index] != EVIDENCE_NONE) {
            first_sure = first_sure.ending == ENDING_UNKNOWN ? prediction : first_sure;
            is_wanted |= wants_more(diagnosis, candidate, expected[index]) ||
                         !predict_alike(first_sure, prediction);
        }
    }
    if (!is_wanted || may_be_slow) {
        return false;
    }
    for (int index = 0; index < diagnosis->candidate_count; index++) {
        diagnosis->candidates[index].asked[expected[index]]++;
    }
    return true;
}

static bool is_sweep_over(const Diagnosis *diagnosis) {
    bool wants_any = diagnosis->sweep > 0 && diagnosis->candidate_count > 1;
    for (int index = 0; index < diagnosis->candidate_count; index++) {
        wants_any |= wants_more(diagnosis, &diagnosis->candidates[index], EVIDENCE_FAILS) ||
                     wants_more(diagnosis, &diagnosis->candidates[index], EVIDENCE_PASSES);
    }
    return !wants_any || diagnosis->cases.drawn >= SWEEPS[diagnosis->sweep].draws;
}

bool diagnose_propose(Diagnosis *diagnosis, Case *made, bool *should_hang, Reading *reading) {
    while (diagnosis->sweep < COUNT_OF(SWEEPS)) {
        if (is_sweep_over(diagnosis)) {
            start_sweep(diagnosis, diagnosis->sweep + 1);
            continue;
        }
        cases_next_unseen(&diagnosis->cases, &diagnosis->seen, made, reading);
        if (is_worth_running(diagnosis, made, should_hang, reading)) {
            return true;
        }
    }
    return false;
}

static bool is_refuted(const Candidate *candidate) {
    int survivals = candidate->tally[EVIDENCE_SURVIVES];
    return candidate->tally[EVIDENCE_REFUTES] > 0 ||
           (survivals > 1 &&
            survivals * FAILURES_FOR_EACH_SURVIVAL > candidate->tally[EVIDENCE_FAILS]);
}

void diagnose_observe(Diagnosis *diagnosis, const Case *tried, Behaviour behaviour,
                      Reading *reading) {
    read_canonical(reading, diagnosis->judging->problem, text_slice(&tried->input));
    seen_add(&diagnosis->seen, tried->input.data);
    diagnosis->probes++;
    int kept = 0;
    for (int index = 0; index < diagnosis->candidate_count; index++) {
        Candidate candidate = diagnosis->candidates[index];
        Prediction prediction = predict_for(diagnosis, &candidate, tried, reading);
        Evidence evidence = evidence_of(prediction, behaviour);
        candidate.tally[evidence]++;
        candidate.predicted_answers +=
            evidence == EVIDENCE_FAILS && prediction.ending == ENDING_ANSWERS;
        candidate.predicted_a_hang |=
            evidence == EVIDENCE_FAILS && prediction.ending == ENDING_EXHAUSTS;
        if (!is_refuted(&candidate)) {
            diagnosis->candidates[kept++] = candidate;
        }
    }
    diagnosis->candidate_count = kept;
}

// A program that fails on everything meets every prediction of failure, so those count only
// beside inputs that it passes. A mistake that spoils every answer is told by the answers.
static bool is_confirmed(const Candidate *candidate) {
    const int *tally = candidate->tally;
    return tally[EVIDENCE_FAILS] >= (hangs(candidate) ? LEAST_HANGS : LEAST_FAILURES) &&
           tally[EVIDENCE_FAILS] >= FAILURES_FOR_EACH_SURVIVAL * tally[EVIDENCE_SURVIVES] &&
           (tally[EVIDENCE_PASSES] >= LEAST_PASSES ||
            candidate->predicted_answers >= LEAST_FAILURES);
}

bool diagnose_is_open(const Diagnosis *diagnosis) {
    bool is_open = false;
    for (int index = 0; index < diagnosis->candidate_count; index++) {
        is_open |= !is_confirmed(&diagnosis->candidates[index]);
    }
    return is_open && diagnosis->sweep == 0;
}

const Candidate *diagnose_match(const Diagnosis *diagnosis, const Mistake *mistake) {
    for (int index = 0; index < diagnosis->candidate_count; index++) {
        const Candidate *candidate = &diagnosis->candidates[index];
        if (candidate->mistake == mistake && is_confirmed(candidate)) {
            return candidate;
        }
    }
    return NULL;
}
