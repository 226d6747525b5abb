#include "debugger/compare/heartbeat.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NESTED = 64, MOST_SITES = 1024, MOST_LOOPS = 128 };

// Only so much of a long recording is used to choose probes.
enum { MOST_COUNTED_MOMENTS = 200000 };

typedef struct {
    Visit *visits;
    int room;
    int count;
} Visits;

static void add_visit(Visits *found, Visit visit) {
    if (found->count < found->room) {
        found->visits[found->count] = visit;
    }
    found->count++;
}

static bool has_left(Loop loop, int frame, Moment moment) {
    bool is_outside = moment.site < loop.head || moment.site > loop.end;
    // A callee's frame is made after its caller's, so a lower one means that it has returned.
    return moment.frame < frame || (moment.frame == frame && is_outside);
}

static void visit_passes(Loop loop, const Example *example, Visits *found) {
    const Recording *recording = example->recording;
    struct {
        int frame;
        bool is_in_pass;
    } active[MOST_NESTED];
    int depth = 0;
    for (int index = 0; index < recording->moment_count; index++) {
        Moment moment = recording->moments[index];
        while (depth > 0 && has_left(loop, active[depth - 1].frame, moment)) {
            if (active[--depth].is_in_pass) {
                add_visit(found, (Visit){index, active[depth].frame, true});
            }
        }
        bool is_active = depth > 0 && active[depth - 1].frame == moment.frame;
        if (moment.site != loop.head) {
            if (is_active) {
                active[depth - 1].is_in_pass = true;
            }
        } else if (!moment.is_resumed && (is_active || depth < MOST_NESTED)) {
            if (is_active || found->count == 0) {
                add_visit(found, (Visit){index, moment.frame, false});
            }
            depth += !is_active;
            active[depth - 1].frame = moment.frame;
            active[depth - 1].is_in_pass = false;
        }
    }
    bool has_ended = recording->end == RECORDING_WHOLE && example->verdict <= VERDICT_WRONG_ANSWER;
    if (has_ended && depth > 0 && active[depth - 1].is_in_pass) {
        add_visit(found, (Visit){recording->moment_count - 1, active[depth - 1].frame, true});
    }
}

int probe_visits(Probe probe, const Example *example, Visit *visits, int room) {
    const Recording *recording = example->recording;
    Visits found = {visits, room, 0};
    if (probe.is_loop) {
        visit_passes(probe.place, example, &found);
    }
    for (int index = 0; !probe.is_loop && index < recording->moment_count; index++) {
        Moment moment = recording->moments[index];
        if (moment.site == probe.place.head && !moment.is_resumed) {
            add_visit(&found, (Visit){index, moment.frame, false});
        }
    }
    return found.count;
}

typedef struct {
    int count;
    Probe probes[MOST_SITES + MOST_LOOPS];
    int visits[MOST_SITES + MOST_LOOPS][MOST_EXAMPLES];
    int16_t places[4 * MOST_SITES]; // a hash table of the statements, from 1
} Tally;

static int *visits_of_site(Tally *tally, Site site) {
    unsigned slot = (unsigned)site * 2654435761u >> 20;
    for (; tally->places[slot]; slot = (slot + 1) % COUNT_OF(tally->places)) {
        if (tally->probes[tally->places[slot] - 1].place.head == site) {
            return tally->visits[tally->places[slot] - 1];
        }
    }
    if (tally->count == MOST_SITES) {
        return NULL;
    }
    tally->probes[tally->count].place.head = site;
    tally->places[slot] = (int16_t)++tally->count;
    return tally->visits[tally->count - 1];
}

static bool is_counted(const Example *example) {
    return example->recording->moment_count <= MOST_COUNTED_MOMENTS;
}

static void tally_statements(const Examples *examples, Tally *tally) {
    for (int run = 0; run < examples->count; run++) {
        const Recording *recording = examples->list[run].recording;
        for (int index = 0; is_counted(&examples->list[run]) && index < recording->moment_count;
             index++) {
            Moment moment = recording->moments[index];
            int *visits = moment.is_resumed ? NULL : visits_of_site(tally, moment.site);
            if (visits) {
                visits[run]++;
            }
        }
    }
}

static void tally_loop(const Examples *examples, Loop loop, Tally *tally) {
    Probe probe = {loop, true};
    for (int index = 0; index < tally->count; index++) {
        if (same_probe(tally->probes[index], probe)) {
            return;
        }
    }
    for (int run = 0; run < examples->count; run++) {
        const Example *example = &examples->list[run];
        int visits = is_counted(example) ? probe_visits(probe, example, NULL, 0) : 0;
        tally->visits[tally->count][run] = larger(visits - 1, 0);
    }
    tally->probes[tally->count++] = probe;
}

// In thousandths. One visit more or less is no difference, and a failing run tells less.
static int likeness_of(const Examples *examples, const int *visits, const int *wanted) {
    int sum = 0;
    int weights = 0;
    for (int run = 0; run < examples->count; run++) {
        const Example *example = &examples->list[run];
        int weight = !is_counted(example) ? 0 : example_fails(example) ? 1 : 3;
        bool is_endless = example->recording->end != RECORDING_WHOLE && visits[run] > wanted[run];
        int gap = is_endless ? 0 : abs(visits[run] - wanted[run]);
        int most = larger(larger(visits[run], wanted[run]), 1);
        sum += weight * (gap == 0 ? 1000 : gap == 1 ? 900 : 800 - 800 * gap / most);
        weights += weight;
    }
    return sum / larger(weights, 1);
}

// Where the answer is right, a statement that runs once in each step has the same count of visits
// to spare. That does not hold if it is the program that finds when the run ends.
static bool keeps_count(const Examples *examples, const int *visits, const int *wanted) {
    enum { LEAST_PASSING = 4, LEAST_PERCENT = 85 };
    int passing = 0;
    int spare[3] = {0};
    for (int run = 0; run < examples->count; run++) {
        const Example *example = &examples->list[run];
        int gap = visits[run] - wanted[run];
        if (!example_fails(example) && is_counted(example) && !ends_within_step(&example->right)) {
            passing++;
            spare[clamped(gap, RANGE(-1, 1)) + 1] += abs(gap) <= 1;
        }
    }
    int most = larger(spare[0], larger(spare[1], spare[2]));
    return passing < LEAST_PASSING || 100 * most >= LEAST_PERCENT * passing;
}

static int by_likeness(const void *first, const void *second) {
    const Candidate *one = first;
    const Candidate *other = second;
    return one->likeness != other->likeness ? other->likeness - one->likeness
                                            : one->probe.place.head - other->probe.place.head;
}

int find_probes(const Examples *examples, Candidate candidates[MOST_PROBES]) {
    enum { LEAST_LIKENESS = 450, STEADY_LIKENESS = 890, LOOP_BONUS = 300 };
    static Tally tally;
    static Candidate all[COUNT_OF(tally.probes)];
    memset(&tally, 0, sizeof tally);
    tally_statements(examples, &tally);
    int wanted[COMPARED_MAX_SCHEDULES][MOST_EXAMPLES];
    unsigned used_schedules = 0;
    for (int run = 0; run < examples->count; run++) {
        const Example *example = &examples->list[run];
        for (int loop = 0; loop < smaller(example->recording->loop_count, MOST_LOOPS) &&
                           tally.count < COUNT_OF(tally.probes);
             loop++) {
            tally_loop(examples, example->recording->loops[loop], &tally);
        }
        for (int schedule = 0; schedule < COMPARED_MAX_SCHEDULES; schedule++) {
            wanted[schedule][run] = count_scheduled(&example->right, schedule);
            used_schedules |= (unsigned)(wanted[schedule][run] > 0) << schedule;
        }
    }
    int count = 0;
    for (int index = 0; index < tally.count; index++) {
        Candidate candidate = {.probe = tally.probes[index]};
        int bonus = candidate.probe.is_loop ? LOOP_BONUS : 0;
        for (int schedule = 0; schedule < COMPARED_MAX_SCHEDULES; schedule++) {
            int likeness = likeness_of(examples, tally.visits[index], wanted[schedule]) + bonus;
            if (used_schedules >> schedule & 1 && likeness >= LEAST_LIKENESS &&
                (candidate.probe.is_loop ||
                 keeps_count(examples, tally.visits[index], wanted[schedule]))) {
                candidate.schedules |= 1u << schedule;
                candidate.steady_schedules |= (unsigned)(likeness - bonus >= STEADY_LIKENESS)
                                              << schedule;
                candidate.likeness = larger(candidate.likeness, likeness);
            }
        }
        if (candidate.schedules) {
            all[count++] = candidate;
        }
    }
    qsort(all, (size_t)count, sizeof all[0], by_likeness);
    count = smaller(count, MOST_PROBES);
    memcpy(candidates, all, (size_t)count * sizeof all[0]);
    return count;
}
