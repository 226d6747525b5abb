#include "debugger/reference/match.h"

enum { MOST_PAIRS = 200000, MOST_WORK = 100000000, LEAST_AGREED = 2, ALWAYS = INT32_MAX };

typedef enum {
    TRUST_FULL, // it agreed on every example that passes
    TRUST_MOST,
    TRUST_GUESS // only the visits agree, and the same two arrays are a pair elsewhere
} Trust;

typedef struct {
    int probes[SIDE_COUNT];
    Cell shift;
    Trust trust;
    int agreed;
    int differs_at; // the visit in the examined run, or ALWAYS if it agrees while both go on
    int moments[SIDE_COUNT];
    int agreed_until;
} ProbePair;

typedef struct {
    Matcher *matcher;
    int count;
    ProbePair *pairs;
    struct {
        bool is_known;
        Cell shift;
    } arrays[WATCHED_MAX_NAMES][WATCHED_MAX_NAMES];
    int64_t work;
} Pairs;

void matcher_start(Matcher *matcher) {
    probes_clear(&matcher->sides[SIDE_STUDENT]);
    probes_clear(&matcher->sides[SIDE_REFERENCE]);
    matcher->example_count = 0;
    matcher->usable = matcher->passing = 0;
}

void matcher_add_example(Matcher *matcher, Recording *const runs[SIDE_COUNT], bool passes) {
    int example = matcher->example_count;
    if (example == PROBES_MAX_EXAMPLES) {
        return;
    }
    matcher->example_count++;
    if (probes_add_example(matcher->sides, runs[SIDE_STUDENT], example) &&
        probes_add_example(matcher->sides + 1, runs[SIDE_REFERENCE], example)) {
        matcher->usable |= 1U << example;
        matcher->passing |= (unsigned)passes << example;
    }
}

static int count_bits(unsigned bits) {
    return __builtin_popcount(bits);
}

static const Probe *probe_on(const Pairs *pairs, const ProbePair *pair, int side) {
    return &pairs->matcher->sides[side].at[pair->probes[side]];
}

static bool hashes_agree(uint64_t student, uint64_t reference, Cell shift) {
    return hash_moved(student, (Cell){shift.row + 1, shift.col + 1}) ==
           hash_moved(reference, (Cell){1, 1});
}

static unsigned examples_with_same_visits(const Matcher *matcher, const Probe *own,
                                          const Probe *other) {
    unsigned same = 0;
    for (int example = 0; example < matcher->example_count; example++) {
        same |= (unsigned)(own->in[example].visits == other->in[example].visits) << example;
    }
    return same & matcher->usable;
}

// Agreeing on what never varies, or is all 0, says nothing.
static bool varies_among(const Probe *probe, unsigned examples) {
    uint64_t first = 0;
    for (int example = 0; examples >> example != 0; example++) {
        uint64_t hash = examples >> example & 1 ? probe->in[example].hash : 0;
        if (hash != 0 && first != 0 && hash != first) {
            return true;
        }
        first = first != 0 ? first : hash;
    }
    return false;
}

static void add_pair(Pairs *pairs, ProbePair pair) {
    if (pairs->count < MOST_PAIRS) {
        pairs->pairs =
            memory_fit(&pairs->matcher->pair_memory, (size_t)(pairs->count + 1) * sizeof pair);
        pairs->pairs[pairs->count++] = pair;
    }
}

// The passing examples on which the two arrays end alike. Both programs were most likely right
// throughout those, so a true pair agrees on them.
static unsigned examples_ending_alike(const Matcher *matcher, const Probe *own, const Probe *other,
                                      Cell shift) {
    const uint64_t *first = matcher->sides[SIDE_STUDENT].last_hashes[own->name];
    const uint64_t *second = matcher->sides[SIDE_REFERENCE].last_hashes[other->name];
    unsigned alike = 0;
    for (int example = 0; matcher->passing >> example != 0; example++) {
        alike |=
            (unsigned)(first[example] != 0 && hashes_agree(first[example], second[example], shift))
            << example;
    }
    return alike & matcher->passing;
}

static unsigned examples_agreeing(const Matcher *matcher, const Probe *own, const Probe *other,
                                  Cell shift) {
    unsigned agreed = 0;
    for (int example = 0; example < matcher->example_count; example++) {
        agreed |= (unsigned)hashes_agree(own->in[example].hash, other->in[example].hash, shift)
                  << example;
    }
    return agreed;
}

static void pair_by_agreement(Pairs *pairs, ProbePair pair) {
    static const Cell shifts[] = {{0, 0}, {1, 1}, {-1, -1}, {0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    const Matcher *matcher = pairs->matcher;
    const Probe *own = probe_on(pairs, &pair, SIDE_STUDENT);
    const Probe *other = probe_on(pairs, &pair, SIDE_REFERENCE);
    unsigned same = examples_with_same_visits(matcher, own, other);
    int passing = count_bits(matcher->passing);
    if (2 * count_bits(same & matcher->passing) < passing || !varies_among(own, same)) {
        return;
    }
    for (int index = 0; index < COUNT_OF(shifts); index++) {
        unsigned agreed = examples_agreeing(matcher, own, other, shifts[index]);
        pair.agreed = count_bits(agreed & same & matcher->passing);
        if (2 * pair.agreed < passing || !varies_among(own, agreed & same)) {
            continue;
        }
        pair.shift = shifts[index];
        pairs->arrays[own->name][other->name].is_known = true;
        pairs->arrays[own->name][other->name].shift = pair.shift;
        if (pair.agreed >= LEAST_AGREED &&
            (examples_ending_alike(matcher, own, other, pair.shift) & ~(agreed & same)) == 0) {
            pair.trust = pair.agreed == passing ? TRUST_FULL : TRUST_MOST;
            add_pair(pairs, pair);
        }
        return;
    }
}

// An output can be right though the grid was not. So arrays that end apart in the examined run are
// paired by less, unless the inputs that pass show that they always do.
static void pair_by_visits(Pairs *pairs, ProbePair pair) {
    const Matcher *matcher = pairs->matcher;
    const Probe *own = probe_on(pairs, &pair, SIDE_STUDENT);
    const Probe *other = probe_on(pairs, &pair, SIDE_REFERENCE);
    pair.shift = pairs->arrays[own->name][other->name].shift;
    pair.trust = TRUST_GUESS;
    if (!pairs->arrays[own->name][other->name].is_known || own->counts_changes ||
        examples_with_same_visits(matcher, own, other) != matcher->usable ||
        hashes_agree(matcher->sides[SIDE_STUDENT].last_hashes[own->name][PROBES_MAX_EXAMPLES],
                     matcher->sides[SIDE_REFERENCE].last_hashes[other->name][PROBES_MAX_EXAMPLES],
                     pair.shift)) {
        return;
    }
    unsigned alike = examples_ending_alike(matcher, own, other, pair.shift);
    if ((alike != 0 || count_bits(matcher->passing) <= LEAST_AGREED) &&
        (alike & ~examples_agreeing(matcher, own, other, pair.shift)) == 0) {
        add_pair(pairs, pair);
    }
}

static void try_every_pair(Pairs *pairs, void (*try_pair)(Pairs *, ProbePair)) {
    const Probes *sides = pairs->matcher->sides;
    for (int own = 0; own < sides[SIDE_STUDENT].count; own++) {
        for (int other = 0; other < sides[SIDE_REFERENCE].count; other++) {
            const Probe *first = &sides[SIDE_STUDENT].at[own];
            const Probe *second = &sides[SIDE_REFERENCE].at[other];
            if (first->is_grid == second->is_grid &&
                first->counts_changes == second->counts_changes) {
                try_pair(pairs, (ProbePair){.probes = {own, other}});
            }
        }
    }
}

static void follow(Pairs *pairs, ProbePair *pair) {
    const Probes *sides = pairs->matcher->sides;
    int own = probe_on(pairs, pair, SIDE_STUDENT)->first_visit;
    int other = probe_on(pairs, pair, SIDE_REFERENCE)->first_visit;
    pair->differs_at = ALWAYS;
    for (int visit = 0; own != NO_VISIT && other != NO_VISIT && pairs->work++ < MOST_WORK;
         visit++) {
        const Visit *first = &sides[SIDE_STUDENT].visits[own];
        const Visit *second = &sides[SIDE_REFERENCE].visits[other];
        pair->agreed_until = pair->moments[SIDE_STUDENT];
        pair->moments[SIDE_STUDENT] = first->moment;
        pair->moments[SIDE_REFERENCE] = second->moment;
        if (!hashes_agree(first->hash, second->hash, pair->shift)) {
            pair->differs_at = visit;
            return;
        }
        own = first->next;
        other = second->next;
    }
}

// Of a guess, the reference's latest place is the likeliest to be the same phase.
static bool is_earlier(const ProbePair *pair, const ProbePair *best) {
    if (!best || pair->moments[SIDE_STUDENT] != best->moments[SIDE_STUDENT]) {
        return !best || pair->moments[SIDE_STUDENT] < best->moments[SIDE_STUDENT];
    }
    return (pair->moments[SIDE_REFERENCE] < best->moments[SIDE_REFERENCE]) !=
           (pair->trust == TRUST_GUESS);
}

// A phase that does nothing on the examples pairs its start with its end. So a difference counts
// only if neither probe has another partner that agrees with it for longer.
static const ProbePair *first_to_differ(const Pairs *pairs, Trust trust, bool is_grid) {
    static int longest[SIDE_COUNT][PROBES_MAX];
    const ProbePair *end = pairs->pairs + pairs->count;
    for (int index = 0; index < PROBES_MAX; index++) {
        longest[SIDE_STUDENT][index] = longest[SIDE_REFERENCE][index] = 0;
    }
    for (const ProbePair *pair = pairs->pairs; pair < end; pair++) {
        int length = smaller(pair->differs_at, smaller(probe_on(pairs, pair, 0)->visit_count,
                                                       probe_on(pairs, pair, 1)->visit_count));
        for (int side = 0; side < SIDE_COUNT && pair->trust <= trust; side++) {
            longest[side][pair->probes[side]] = larger(longest[side][pair->probes[side]], length);
        }
    }
    const ProbePair *best = NULL;
    for (const ProbePair *pair = pairs->pairs; pair < end; pair++) {
        if (pair->trust == trust && probe_on(pairs, pair, 0)->is_grid == is_grid &&
            pair->differs_at == longest[0][pair->probes[0]] &&
            pair->differs_at == longest[1][pair->probes[1]] && is_earlier(pair, best)) {
            best = pair;
        }
    }
    return best;
}

// Of the statements that both reach, the one that they reach least often is the main loop's.
static const ProbePair *first_to_stop(const Pairs *pairs) {
    const Probes *sides = pairs->matcher->sides;
    const ProbePair *best = NULL;
    int fewest = INT32_MAX;
    for (const ProbePair *pair = pairs->pairs; pair < pairs->pairs + pairs->count; pair++) {
        int own = probe_on(pairs, pair, SIDE_STUDENT)->visit_count;
        int other = probe_on(pairs, pair, SIDE_REFERENCE)->visit_count;
        bool has_ended = !sides[own < other ? SIDE_STUDENT : SIDE_REFERENCE].is_partial;
        if (pair->trust == TRUST_FULL && own != other && smaller(own, other) > 0 && has_ended &&
            pair->differs_at == ALWAYS && own + other < fewest &&
            !probe_on(pairs, pair, SIDE_STUDENT)->counts_changes) {
            best = pair;
            fewest = own + other;
        }
    }
    return best;
}

static Match match_of(const Pairs *pairs, const ProbePair *pair, MatchKind kind) {
    int passing = count_bits(pairs->matcher->passing);
    return (Match){kind,
                   pair->trust == TRUST_GUESS || 4 * pair->agreed < 3 * passing,
                   pair->agreed,
                   passing,
                   pair->differs_at,
                   pair->shift,
                   {probe_on(pairs, pair, SIDE_STUDENT), probe_on(pairs, pair, SIDE_REFERENCE)},
                   {pair->moments[SIDE_STUDENT], pair->moments[SIDE_REFERENCE]},
                   pair->agreed_until};
}

Match matcher_examine(Matcher *matcher, Recording *const runs[SIDE_COUNT], bool passes) {
    static Pairs pairs;
    pairs = (Pairs){.matcher = matcher, .pairs = memory_fit(&matcher->pair_memory, 0)};
    probes_examine(&matcher->sides[SIDE_STUDENT], runs[SIDE_STUDENT]);
    probes_examine(&matcher->sides[SIDE_REFERENCE], runs[SIDE_REFERENCE]);
    try_every_pair(&pairs, pair_by_agreement);
    bool has_evidence = pairs.count > 0;
    if (!passes) {
        try_every_pair(&pairs, pair_by_visits);
    }
    for (int index = 0; index < pairs.count; index++) {
        follow(&pairs, &pairs.pairs[index]);
    }
    // A list's order often differs between right programs, so grids come first.
    static const struct {
        Trust trust;
        bool is_grid;
    } turns[] = {{TRUST_FULL, true},  {TRUST_MOST, true},  {TRUST_FULL, false},
                 {TRUST_GUESS, true}, {TRUST_MOST, false}, {TRUST_GUESS, false}};
    for (int turn = 0; turn < COUNT_OF(turns); turn++) {
        const ProbePair *pair = first_to_differ(&pairs, turns[turn].trust, turns[turn].is_grid);
        if (pair) {
            return match_of(&pairs, pair, MATCH_CELL);
        }
    }
    const ProbePair *stopped = first_to_stop(&pairs);
    return stopped ? match_of(&pairs, stopped, MATCH_COUNT)
                   : (Match){.kind = has_evidence ? MATCH_AGREES : MATCH_NONE};
}
