#include "debugger/growth.h"

#include "debugger/fingerprint.h"

#include <stdlib.h>

enum { LEAST_LENGTH = 100, LEAST_REPEATS = 4, LINE_COUNT = 1 << 16 };

static int growth_by(const Change *change) {
    return (change->kind == EVENT_INSERT) - (change->kind == EVENT_REMOVE);
}

static int place_of_largest(const int *numbers, int count) {
    int best = 0;
    for (int index = 1; index < count; index++) {
        best = numbers[index] > numbers[best] ? index : best;
    }
    return best;
}

static int fastest_growing(const Recording *recording, Memory *scratch) {
    int *gains = memory_zeroed(scratch, (size_t)recording->object_count * sizeof(int));
    for (int change = recording->moments[recording->moment_count / 2].changes;
         change < recording->change_count; change++) {
        gains[recording->changes[change].object] += growth_by(&recording->changes[change]);
    }
    return place_of_largest(gains, recording->object_count);
}

static void take_samples(const Recording *recording, Growth *found) {
    const Object *object = &recording->objects[found->object];
    int length = object->length;
    int change = recording->change_count;
    for (int sample = GROWTH_SAMPLES - 1; sample >= 0; sample--) {
        int moment = (int)((int64_t)(recording->moment_count - 1) * sample / (GROWTH_SAMPLES - 1));
        while (change > recording->moments[moment].changes) {
            const Change *undone = &recording->changes[--change];
            if (undone->object == found->object) {
                length = undone->kind == EVENT_NEW ? 0 : length - growth_by(undone);
            }
        }
        found->samples[sample].moment = moment;
        found->samples[sample].length = length >> (object->kind == OBJECT_MAP);
    }
}

static bool keeps_growing(const Growth *found) {
    enum { LAST = GROWTH_SAMPLES - 1, STRIDE = GROWTH_SAMPLES / 6 };
    bool grows = found->samples[LAST].length >= LEAST_LENGTH;
    for (int sample = LAST; sample > LAST / 2; sample -= STRIDE) {
        grows &= found->samples[sample].length > found->samples[sample - STRIDE].length;
    }
    return grows;
}

static int adding_moment(const Recording *recording, int object, Memory *scratch) {
    int *counts = memory_zeroed(scratch, 2 * LINE_COUNT * sizeof(int));
    int *latest = counts + LINE_COUNT;
    for (int moment = 0; moment + 1 < recording->moment_count; moment++) {
        const Moment *at = &recording->moments[moment];
        for (int change = at[0].changes; change < at[1].changes; change++) {
            const Change *made = &recording->changes[change];
            if (made->object == object && made->kind == EVENT_INSERT) {
                counts[site_line(at->site)]++;
                latest[site_line(at->site)] = moment;
            }
        }
    }
    return latest[place_of_largest(counts, LINE_COUNT)];
}

// The first that it was given, since later ones are mostly parameters.
static int name_of(const Recording *recording, int object) {
    for (const Change *change = recording->changes;
         change < recording->changes + recording->change_count; change++) {
        if (change->kind == EVENT_FIELD && change->tag == TAG_OBJECT && change->payload == object) {
            return recording->fields[change->index].name;
        }
    }
    return recording->objects[object].name;
}

typedef struct {
    uint64_t hash;
    int index;
} HashedElement;

static int by_hash(const void *first, const void *second) {
    uint64_t one = ((const HashedElement *)first)->hash;
    uint64_t other = ((const HashedElement *)second)->hash;
    return (one > other) - (one < other);
}

// Among its newest elements, so the count is a least one.
static void find_repeated(const Recording *recording, Growth *found, Memory *scratch) {
    enum { MOST_ELEMENTS = 100000, MOST_WORK = 20000000 };
    const Object *object = &recording->objects[found->object];
    int count = object->kind == OBJECT_MAP ? 0 : smaller(object->length, MOST_ELEMENTS);
    HashedElement *elements = memory_fit(scratch, (size_t)count * sizeof(HashedElement));
    Fingerprint fingerprint = {recording, .work_left = MOST_WORK};
    for (int place = 0; place < count; place++) {
        int index = object->length - 1 - place;
        fingerprint_begin(&fingerprint);
        fingerprint_add(&fingerprint, element_at(recording, found->object, index));
        elements[place] = (HashedElement){fingerprint.hash, index};
    }
    memory_release(&fingerprint.visits);
    qsort(elements, (size_t)count, sizeof(HashedElement), by_hash);
    for (int place = 0, run = 0; place < count && fingerprint.work_left >= 0; place++) {
        run = place > 0 && elements[place].hash == elements[place - 1].hash ? run + 1 : 1;
        if (run >= LEAST_REPEATS && run > found->repeats) {
            found->repeats = run;
            found->repeated = element_at(recording, found->object, elements[place].index);
        }
    }
}

bool find_growth(Recording *recording, Growth *found) {
    recording_seek(recording, recording->moment_count);
    if (recording->end != RECORDING_FULL) {
        return false;
    }
    Memory scratch = {0};
    *found = (Growth){.object = fastest_growing(recording, &scratch)};
    take_samples(recording, found);
    bool grows = keeps_growing(found);
    if (grows) {
        found->name = name_of(recording, found->object);
        found->moment = adding_moment(recording, found->object, &scratch);
        find_repeated(recording, found, &scratch);
    }
    memory_release(&scratch);
    return grows;
}
