#include "engine/judge/diagnose.h"

#include <string.h>

// The first sweep looks for each suspect's own failures, so that a slow program still gets a
// name. The second tries the judge's usual inputs, where a look-alike gives itself away.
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
}

void diagnose_start(Diagnosis *diagnosis, const Judging *judging) {
    diagnosis->judging = judging;
    diagnosis->suspect_count = diagnosis->probes = 0;
    memset(&diagnosis->seen, 0, sizeof diagnosis->seen);
    for (const Mistake *mistake = judging->mistakes; mistake->id; mistake++) {
        for (int variant = 0; variant < variant_count(mistake); variant++) {
            diagnosis->suspects[diagnosis->suspect_count++] =
                (Suspect){.mistake = mistake, .variant = variant};
        }
    }
    start_sweep(diagnosis, 0);
}

static Prediction predict_for(Diagnosis *diagnosis, const Suspect *suspect, const Case *made,
                              const Reading *reading) {
    return predict(&diagnosis->predictor, diagnosis->judging->problem, reading->input.bytes,
                   made->expected, suspect->mistake, suspect->variant);
}

static bool hangs(const Suspect *suspect) {
    return suspect->mistake->load.fate == FATE_EXHAUSTS || suspect->foretold_a_hang;
}

static bool wants_more(const Diagnosis *diagnosis, const Suspect *suspect, Evidence hoped) {
    int sweep = diagnosis->sweep;
    int failures = hangs(suspect) ? SWEEPS[sweep].hangs : SWEEPS[sweep].failures;
    return hoped != EVIDENCE_NONE &&
           suspect->asked[hoped] < (hoped == EVIDENCE_PASSES ? SWEEPS[sweep].passes : failures);
}

static bool foretell_alike(Prediction first, Prediction second) {
    return first.fate == second.fate &&
           (first.fate != FATE_ANSWERS || first.output == second.output);
}

static bool is_worth_running(Diagnosis *diagnosis, const Case *made, bool *should_hang,
                             const Reading *reading) {
    Evidence hopes[COUNT_OF(diagnosis->suspects)];
    Prediction first_sure = {.fate = FATE_UNKNOWN};
    bool is_wanted = false;
    bool may_dawdle = false;
    *should_hang = false;
    for (int index = 0; index < diagnosis->suspect_count; index++) {
        const Suspect *suspect = &diagnosis->suspects[index];
        Prediction prediction = predict_for(diagnosis, suspect, made, reading);
        hopes[index] = evidence_hoped(prediction);
        *should_hang |= prediction.fate == FATE_EXHAUSTS || prediction.fate == FATE_STRAYS;
        may_dawdle |= prediction.fate == FATE_UNKNOWN ||
                      (prediction.fate == FATE_EXHAUSTS && !prediction.is_certain);
        if (hopes[index] != EVIDENCE_NONE) {
            first_sure = first_sure.fate == FATE_UNKNOWN ? prediction : first_sure;
            is_wanted |= wants_more(diagnosis, suspect, hopes[index]) ||
                         !foretell_alike(first_sure, prediction);
        }
    }
    if (!is_wanted || may_dawdle) {
        return false;
    }
    for (int index = 0; index < diagnosis->suspect_count; index++) {
        diagnosis->suspects[index].asked[hopes[index]]++;
    }
    return true;
}

static bool is_sweep_over(const Diagnosis *diagnosis) {
    bool wants_any = diagnosis->sweep > 0 && diagnosis->suspect_count > 1;
    for (int index = 0; index < diagnosis->suspect_count; index++) {
        wants_any |= wants_more(diagnosis, &diagnosis->suspects[index], EVIDENCE_FAILS) ||
                     wants_more(diagnosis, &diagnosis->suspects[index], EVIDENCE_PASSES);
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

static bool is_cleared(const Suspect *suspect) {
    int survivals = suspect->tally[EVIDENCE_SURVIVES];
    return suspect->tally[EVIDENCE_REFUTES] > 0 ||
           (survivals > 1 &&
            survivals * FAILURES_FOR_EACH_SURVIVAL > suspect->tally[EVIDENCE_FAILS]);
}

void diagnose_observe(Diagnosis *diagnosis, const Case *tried, Behaviour behaviour,
                      Reading *reading) {
    read_canonical(reading, diagnosis->judging->problem, slice_of(tried->input));
    seen_add(&diagnosis->seen, tried->input);
    diagnosis->probes++;
    int kept = 0;
    for (int index = 0; index < diagnosis->suspect_count; index++) {
        Suspect suspect = diagnosis->suspects[index];
        Prediction prediction = predict_for(diagnosis, &suspect, tried, reading);
        Evidence evidence = evidence_of(prediction, behaviour);
        suspect.tally[evidence]++;
        suspect.foretold_answers += evidence == EVIDENCE_FAILS && prediction.fate == FATE_ANSWERS;
        suspect.foretold_a_hang |= evidence == EVIDENCE_FAILS && prediction.fate == FATE_EXHAUSTS;
        if (!is_cleared(&suspect)) {
            diagnosis->suspects[kept++] = suspect;
        }
    }
    diagnosis->suspect_count = kept;
}

// A program that fails on everything meets every prediction of failure, so those count only
// beside inputs that it passes. A mistake that spoils every answer is told by the answers.
static bool is_borne_out(const Suspect *suspect) {
    const int *tally = suspect->tally;
    return tally[EVIDENCE_FAILS] >= (hangs(suspect) ? LEAST_HANGS : LEAST_FAILURES) &&
           tally[EVIDENCE_FAILS] >= FAILURES_FOR_EACH_SURVIVAL * tally[EVIDENCE_SURVIVES] &&
           (tally[EVIDENCE_PASSES] >= LEAST_PASSES || suspect->foretold_answers >= LEAST_FAILURES);
}

const Suspect *diagnose_match(const Diagnosis *diagnosis, const Mistake *mistake) {
    for (int index = 0; index < diagnosis->suspect_count; index++) {
        const Suspect *suspect = &diagnosis->suspects[index];
        if (suspect->mistake == mistake && is_borne_out(suspect)) {
            return suspect;
        }
    }
    return NULL;
}
