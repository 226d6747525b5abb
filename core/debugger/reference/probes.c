#include "debugger/reference/probes.h"

#include <string.h>

enum { MOST_WORK_ON_EXAMPLE = 20000000, MOST_WORK = 150000000, MOST_VISITS = 1 << 20 };

void probes_clear(Probes *probes) {
    probes->count = probes->names.count = 0;
    memset(probes->slots, 0, sizeof probes->slots);
    memset(probes->last_hashes, 0, sizeof probes->last_hashes);
}

static int present_place(const Recording *recording) {
    const Moment *moment = &recording->moments[recording->moment];
    return recording->moment + 1 == recording->moment_count ? -1
                                                            : 2 * moment->site + moment->is_resumed;
}

// NULL if it is new, and is not to be added or has no room.
static Probe *probe_of(Probes *probes, int place, int name, bool counts_changes, bool adds) {
    uint32_t key = 2 * ((uint32_t)place * WATCHED_MAX_NAMES + (uint32_t)name) + counts_changes;
    uint32_t slot = key * 0x9E3779B1U >> 19;
    for (; probes->slots[slot] != 0; slot = (slot + 1) % COUNT_OF(probes->slots)) {
        Probe *probe = &probes->at[probes->slots[slot] - 1];
        if (probe->place == place && probe->name == name &&
            probe->counts_changes == counts_changes) {
            return probe;
        }
    }
    if (!adds || probes->count == PROBES_MAX || (counts_changes && place < 0)) {
        return NULL;
    }
    probes->at[probes->count++] =
        (Probe){place, name, .counts_changes = counts_changes, .first_visit = NO_VISIT};
    probes->slots[slot] = (int16_t)probes->count;
    return &probes->at[probes->count - 1];
}

static bool takes_visit(Probe *probe, int visits_so_far, uint64_t hash) {
    bool is_taken = !probe->counts_changes || visits_so_far == 0 || hash != probe->last_hash;
    probe->last_hash = hash;
    return is_taken;
}

bool probes_add_example(Probes *probes, Recording *recording, int example) {
    Watcher *watcher = &probes->watcher;
    watcher_open(watcher, recording, &probes->names, 0);
    while (watcher->work < MOST_WORK_ON_EXAMPLE && watcher_advance(watcher)) {
        for (int index = 0; index < 2 * watcher->count; index++) {
            const Watched *array = &watcher->at[index / 2];
            probes->last_hashes[array->name][example] = array->hash;
            Probe *probe = probe_of(probes, present_place(recording), array->name, index % 2, true);
            if (probe && probe->in[example].visits > 0 && probe->last_hash != array->hash) {
                probe->changed_in |= 1U << example;
            }
            if (probe && takes_visit(probe, probe->in[example].visits, array->hash)) {
                probe->is_grid |= array->is_grid;
                probe->in[example].visits++;
                probe->in[example].hash =
                    probe->in[example].hash * UINT64_C(0xBF58476D1CE4E5B9) + array->hash;
            }
        }
    }
    return recording->end == RECORDING_WHOLE && watcher->work < MOST_WORK_ON_EXAMPLE;
}

void probes_examine(Probes *probes, Recording *recording) {
    Watcher *watcher = &probes->watcher;
    int count = 0;
    watcher_open(watcher, recording, &probes->names, 0);
    while (watcher->work < MOST_WORK && count < MOST_VISITS && watcher_advance(watcher)) {
        int place = present_place(recording);
        for (int index = 0; index < 2 * watcher->count; index++) {
            const Watched *array = &watcher->at[index / 2];
            probes->last_hashes[array->name][PROBES_MAX_EXAMPLES] = array->hash;
            Probe *probe = probe_of(probes, place, array->name, index % 2, false);
            if (!probe || (place < 0 && recording->end != RECORDING_WHOLE) ||
                !takes_visit(probe, probe->visit_count, array->hash)) {
                continue;
            }
            probes->visits = memory_fit(&probes->visit_memory, (size_t)(count + 1) * sizeof(Visit));
            probes->visits[count] = (Visit){array->hash, recording->moment, NO_VISIT};
            *(probe->visit_count++ > 0 ? &probes->visits[probe->last_visit].next
                                       : &probe->first_visit) = count;
            probe->last_visit = count++;
        }
    }
    probes->is_partial =
        recording->end != RECORDING_WHOLE || recording->moment + 1 < recording->moment_count;
}
