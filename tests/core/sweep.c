#include "sweep.h"

// For each of the two larger sizes. A sweep takes the fewest whatever they cost.
enum { BUDGET_MILLISECONDS = 100, FEWEST_MID = 5, FEWEST_MAX = 1 };

// A run at full depth starts where the longest plain one ends.
enum { FIRST_FULL_SEED = 1000 };

Sweep sweep_of(const Problem *problem, uint32_t count, Sizing last) {
    return (Sweep){.problem = problem, .last = last, .most = sweep_size(count)};
}

static bool has_had_enough(const Sweep *sweep) {
    uint32_t count = sweep->counts[sweep->sizing];
    if (sweep->sizing == SIZING_TINY || count == sweep->most) {
        return count == sweep->most;
    }
    uint32_t fewest = sweep->sizing == SIZING_MID ? FEWEST_MID : FEWEST_MAX;
    clock_t budget = (clock_t)sweep_size(BUDGET_MILLISECONDS) * (CLOCKS_PER_SEC / 1000);
    return count >= (is_full_run() ? 3 * fewest : fewest) && clock() - sweep->began >= budget;
}

bool sweep_next(Sweep *sweep) {
    static Text text;
    if (has_had_enough(sweep)) {
        if (sweep->sizing == sweep->last) {
            fprintf(stderr, "%u tiny, %u mid and %u largest inputs\n", sweep->counts[SIZING_TINY],
                    sweep->counts[SIZING_MID], sweep->counts[SIZING_MAX]);
            return false;
        }
        sweep->sizing++;
        sweep->began = clock();
    }
    sweep->seed = (is_full_run() ? FIRST_FULL_SEED : 0) + sweep->counts[sweep->sizing]++;
    sweep->random = random_from_seed(sweep->seed);
    text_clear(&text);
    generate_input(sweep->problem, sweep->sizing, sweep->seed, &text);
    sweep->text = text_slice(&text);
    return true;
}

const char *sweep_size_name(const Sweep *sweep) {
    static const char *const names[] = {"tiny", "mid", "max"};
    return names[sweep->sizing];
}
