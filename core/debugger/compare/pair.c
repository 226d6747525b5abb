#include "debugger/compare/pair.h"

static bool has_codes(const ComparedLayer *layer) {
    return layer->kind == COMPARED_CODE || layer->kind == COMPARED_CODED_GRID;
}

int expected_number(const Pair *pair, const ComparedLayer *layer, int right_value) {
    if (right_value == ANY_VALUE || !has_codes(layer)) {
        return right_value == ANY_VALUE ? ANY_VALUE : right_value + pair->offset;
    }
    return pair->codes[right_value] == UNREAD ? ANY_VALUE : pair->codes[right_value];
}

int actual_number(const Pair *pair, const ComparedLayer *layer, int number) {
    int width = layer->sides.col + 2 * pair->offset;
    return !pair->is_index ? number : layer->kind == COMPARED_ROW ? number / width : number % width;
}

int count_differences(const Pair *pair, const ComparedLayer *layer, const int *right,
                      const int *numbers) {
    int differences = 0;
    for (int cell = 0; cell < layer_size(layer); cell++) {
        int expected = expected_number(pair, layer, right[cell]);
        differences +=
            expected != ANY_VALUE && expected != actual_number(pair, layer, numbers[cell]);
    }
    return differences;
}

// The visits of one run, beside the right steps that they stand for.
typedef struct {
    const Pair *pair;
    const RightRun *right;
    Series series;
    int visit;
    int count;
    const int *numbers;
} Walk;

static Walk walk_start(const Pair *pair, const Example *example, Series series) {
    return (Walk){pair, &example->right, series, .visit = -1};
}

// A variable need not exist yet at the start.
static bool walk_on(Walk *walk) {
    do {
        Heartbeat beat = walk->pair->beat;
        walk->count = ++walk->visit == 0 ? first_count(beat, walk->right)
                                         : next_scheduled(walk->right, beat.schedule, walk->count);
        if (walk->visit >= walk->series.count || walk->count >= walk->right->count ||
            !is_checked_step(&walk->right->steps[walk->count])) {
            return false;
        }
        walk->numbers = walk->series.numbers + walk->visit * walk->series.stride;
    } while (walk->count == 0 && walk->numbers[0] == UNREAD);
    return walk->numbers[0] != UNREAD;
}

// Each code gets the value that most often goes with it, by Boyer and Moore's vote. A failing run
// has less of a say, and only at its first few steps.
static void learn_codes(Pair *pair, const Examples *examples, const Series *series) {
    enum { EARLY_VISITS = 3, VOTES_OF_PASSING = 3 };
    int leads[COMPARED_MAX_CODES] = {0};
    for (int run = 0; run < examples->count; run++) {
        const Example *example = &examples->list[run];
        const ComparedLayer *layer = &example->right.compared.layers[pair->layer];
        bool fails = example_fails(example);
        int votes = fails ? 1 : VOTES_OF_PASSING;
        for (Walk walk = walk_start(pair, example, series[run]);
             walk_on(&walk) && (!fails || walk.visit < EARLY_VISITS);) {
            const int *right = right_values(walk.right, walk.count, pair->layer);
            for (int cell = 0; cell < layer_size(layer); cell++) {
                int code = right[cell];
                if (code == ANY_VALUE) {
                    continue;
                }
                leads[code] += pair->codes[code] == walk.numbers[cell] ? votes : -votes;
                if (leads[code] < 0) {
                    leads[code] = -leads[code];
                    pair->codes[code] = walk.numbers[cell];
                }
            }
        }
    }
}

static bool tells_codes_apart(const Pair *pair) {
    if (is_grid_projection(&pair->projection)) {
        return pair->codes[0] != pair->codes[1] && pair->codes[0] != UNREAD &&
               pair->codes[1] != UNREAD;
    }
    int known = 0;
    int distinct = 0;
    for (int code = 0; code < COMPARED_MAX_CODES; code++) {
        bool is_new = pair->codes[code] != UNREAD;
        known += is_new;
        for (int other = 0; other < code; other++) {
            is_new = is_new && pair->codes[other] != pair->codes[code];
        }
        distinct += is_new;
    }
    // One may be shared, as when a direction is kept as its change of row.
    return distinct >= larger(known - 1, smaller(known, 3)) && distinct > 1;
}

// Returns how many cells the step changed, and in `agreed` how many of them are right.
static int count_changed(const Walk *walk, const int *before, int *agreed) {
    const Pair *pair = walk->pair;
    const ComparedLayer *layer = &walk->right->compared.layers[pair->layer];
    const int *right = right_values(walk->right, walk->count, pair->layer);
    int changed = 0;
    *agreed = 0;
    for (int cell = 0; cell < layer_size(layer); cell++) {
        int expected = expected_number(pair, layer, right[cell]);
        if (expected != ANY_VALUE && expected != expected_number(pair, layer, before[cell])) {
            changed++;
            *agreed += expected == actual_number(pair, layer, walk->numbers[cell]);
        }
    }
    return changed;
}

static int differences_at(const Walk *walk) {
    int layer = walk->pair->layer;
    return count_differences(walk->pair, &walk->right->compared.layers[layer],
                             right_values(walk->right, walk->count, layer), walk->numbers);
}

static bool has_unlike_cells(const Walk *walk) {
    const ComparedLayer *layer = &walk->right->compared.layers[walk->pair->layer];
    const int *right = right_values(walk->right, walk->count, walk->pair->layer);
    int first = ANY_VALUE;
    for (int cell = 0; layer->kind == COMPARED_GRID && cell < layer_size(layer); cell++) {
        first = first == ANY_VALUE ? right[cell] : first;
        if (right[cell] != ANY_VALUE && right[cell] != first) {
            return true;
        }
    }
    return false;
}

// Returns the score of the run: 100 for each hit, and a share of that for a grid that is nearly
// right.
static int weigh_run(Pair *pair, const Example *example, Series series, int run) {
    Evidence *evidence = &pair->evidence;
    int score = 0;
    int hits_before = evidence->hits;
    int last_count = 0;
    bool start_differs = false;
    evidence->miss[run] = NO_MISS;
    for (Walk walk = walk_start(pair, example, series); walk_on(&walk); last_count = walk.count) {
        int differences = differences_at(&walk);
        if (walk.count == 0) {
            start_differs = differences > 0;
            evidence->starts++;
            evidence->starts_agreed += !start_differs;
            bool is_telling = !start_differs && has_unlike_cells(&walk);
            evidence->starts_telling += is_telling;
            score += is_telling ? 100 : start_differs ? 0 : 25;
            continue;
        }
        // That tells of the loop, and nothing against the variable.
        if (differences > 0 && series.ends_in_exit && walk.visit == series.count - 1) {
            break;
        }
        int agreed;
        int changed =
            count_changed(&walk, right_values(walk.right, last_count, pair->layer), &agreed);
        int strayed = differences - (changed - agreed);
        evidence->cells_changed += changed;
        evidence->cells_agreed += agreed;
        evidence->cells_strayed += strayed;
        if (differences > 0) {
            evidence->miss[run] = (int16_t)(start_differs ? 0 : walk.count);
            evidence->misses++;
            evidence->passing_misses += !example_fails(example);
            evidence->recoveries += walk_on(&walk) && differences_at(&walk) == 0;
            return score + 100 * agreed / (changed + strayed) - (example_fails(example) ? 10 : 60);
        }
        evidence->starts_mended += start_differs;
        start_differs = false;
        evidence->runs_hit += evidence->hits == hits_before && changed > 0;
        evidence->hits += changed > 0;
        score += 100 * (changed > 0);
    }
    return score;
}

void pair_weigh(Pair *pair, const Examples *examples, const Series *series) {
    pair->evidence = (Evidence){0};
    pair->score = INT_MIN;
    for (int code = 0; code < COMPARED_MAX_CODES; code++) {
        pair->codes[code] = UNREAD;
    }
    if (has_codes(&examples->list[0].right.compared.layers[pair->layer])) {
        learn_codes(pair, examples, series);
        if (!tells_codes_apart(pair)) {
            return;
        }
    }
    pair->score = 0;
    for (int run = 0; run < examples->count; run++) {
        pair->score += weigh_run(pair, &examples->list[run], series[run], run);
    }
}
