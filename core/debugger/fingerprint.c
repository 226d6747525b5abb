#include "debugger/fingerprint.h"

static void mix(Fingerprint *fingerprint, int number) {
    uint64_t hash = (fingerprint->hash ^ (uint32_t)number) * 0x9e3779b97f4a7c15U;
    fingerprint->hash = (hash ^ hash >> 29) + 1;
}

void fingerprint_begin(Fingerprint *fingerprint) {
    if (!fingerprint->visits.bytes) {
        memory_zeroed(&fingerprint->visits,
                      (size_t)fingerprint->recording->object_count * sizeof(int));
    }
    fingerprint->hash = 0;
    fingerprint->first_visit = ++fingerprint->visit_count;
}

static void add_value(Fingerprint *fingerprint, Value value, int depth);

static void add_object(Fingerprint *fingerprint, int object, int depth) {
    const Recording *recording = fingerprint->recording;
    int *visit = (int *)fingerprint->visits.bytes + object;
    if (*visit >= fingerprint->first_visit) {
        mix(fingerprint, fingerprint->first_visit - *visit - 1);
        return;
    }
    *visit = fingerprint->visit_count++;
    mix(fingerprint, recording->objects[object].length);
    for (int index = 0; index < recording->objects[object].length; index++) {
        add_value(fingerprint, element_at(recording, object, index), depth + 1);
    }
    FOR_EACH_FIELD(field, recording, object) {
        add_value(fingerprint, value_written(recording, recording->fields[field].writer),
                  depth + 1);
    }
}

static void add_value(Fingerprint *fingerprint, Value value, int depth) {
    enum { DEEPEST = 1000 };
    fingerprint->work_left = depth > DEEPEST ? -1 : larger(-1, fingerprint->work_left - 1);
    if (fingerprint->work_left < 0) {
        return;
    }
    mix(fingerprint, (int)value.tag);
    if (value.tag == TAG_OBJECT) {
        add_object(fingerprint, value.payload, depth);
    } else if (value.tag == TAG_STRING || value.tag == TAG_OTHER) {
        Slice text = recording_text(fingerprint->recording, value.payload);
        for (size_t index = 0; index < text.length; index++) {
            mix(fingerprint, text.data[index]);
        }
        fingerprint->work_left -= (int)text.length;
    } else {
        mix(fingerprint, value.payload);
    }
}

void fingerprint_add(Fingerprint *fingerprint, Value value) {
    add_value(fingerprint, value, 0);
}
