#include "debugger/search/sightings.h"

typedef struct {
    int parent; // the object that it was last put in, or GLOBALS for none
    int naming; // 1 + the change that first gave it a name
    int seen;   // the last moment at which it was told of, or made
} Ownership;

typedef struct {
    int name;
    int function;
    int levels; // -1 for a call
} HolderKey;

enum { TABLE_SIZE = 2 * SIGHTING_MAX_HOLDERS, MOST_LEVELS = 3 };

typedef struct {
    Recording *recording;
    SightingVisitor *visit;
    void *context;
    Ownership *owners;
    HolderKey keys[SIGHTING_MAX_HOLDERS];
    int key_count;
    int table[TABLE_SIZE]; // 1 + a holder
    bool goes_on;
} Sighter;

static void tell(Sighter *sighter, SightingKind kind, HolderKey key, Value value) {
    unsigned place =
        (unsigned)key.name * 31 + (unsigned)key.function * 577 + (unsigned)key.levels * 101;
    int *entry;
    for (; *(entry = &sighter->table[place % TABLE_SIZE]) != 0; place++) {
        const HolderKey *known = &sighter->keys[*entry - 1];
        if (known->name == key.name && known->function == key.function &&
            known->levels == key.levels) {
            break;
        }
    }
    if (*entry == 0 && sighter->key_count < SIGHTING_MAX_HOLDERS) {
        sighter->keys[sighter->key_count++] = key;
        *entry = sighter->key_count;
    }
    Sighting sighting = {kind, *entry - 1, key.name, value, sighter->recording->moment};
    sighter->goes_on =
        sighter->goes_on && *entry != 0 && sighter->visit(&sighting, sighter->context);
}

static HolderKey key_of_field(const Recording *recording, const Change *change, int levels) {
    return (HolderKey){recording->fields[change->index].name,
                       recording->objects[change->object].name, levels};
}

// The value lies so many levels within the object.
static void tell_within(Sighter *sighter, SightingKind kind, int object, int levels, Value value) {
    for (; object != GLOBALS && levels <= MOST_LEVELS; levels++) {
        const Ownership *owner = &sighter->owners[object];
        if (owner->naming > 0) {
            const Change *naming = &sighter->recording->changes[owner->naming - 1];
            tell(sighter, kind, key_of_field(sighter->recording, naming, levels), value);
            return;
        }
        object = owner->parent;
    }
}

static void note_ownership(Sighter *sighter, int index) {
    const Recording *recording = sighter->recording;
    const Change *change = &recording->changes[index];
    if (change->kind == EVENT_NEW) {
        sighter->owners[change->object].seen = recording->moment;
    }
    if (change->tag != TAG_OBJECT) {
        return;
    }
    Ownership *owner = &sighter->owners[change->payload];
    if (change->kind != EVENT_FIELD) {
        owner->parent = change->object;
    } else if (owner->naming == 0) {
        owner->naming = index + 1;
    }
}

static void tell_of_change(Sighter *sighter, const Change *change) {
    const Recording *recording = sighter->recording;
    Value value = {change->tag, change->payload};
    if (change->kind == EVENT_FIELD && value.tag == TAG_OBJECT) {
        tell(sighter, SIGHTING_ASSIGNED, key_of_field(recording, change, 0), value);
    } else if (change->kind != EVENT_FIELD && change->kind != EVENT_REMOVE &&
               (change->kind != EVENT_NEW || change->index > 0)) {
        tell_within(sighter, SIGHTING_ELEMENT, change->object, 1, value);
    }
    int object = change->object;
    for (int level = 0; level < 2 && recording->objects[object].kind != OBJECT_FRAME; level++) {
        if (sighter->owners[object].seen != recording->moment) {
            sighter->owners[object].seen = recording->moment;
            tell_within(sighter, SIGHTING_ALTERED, object, 0, (Value){TAG_OBJECT, object});
        }
        object = sighter->owners[object].parent;
    }
}

bool visit_sightings(Recording *recording, SightingVisitor *visit, void *context) {
    Memory memory = {0};
    Sighter sighter = {recording, visit, context,
                       memory_zeroed(&memory, (size_t)recording->object_count * sizeof(Ownership)),
                       .goes_on = true};
    int newest_frame = GLOBALS;
    for (int moment = 0; moment < recording->moment_count && sighter.goes_on; moment++) {
        const Moment *now = &recording->moments[moment];
        int first = moment > 0 ? now[-1].changes : 0;
        recording_seek(recording, moment);
        for (int change = first; change < now->changes; change++) {
            note_ownership(&sighter, change);
        }
        for (int change = first; change < now->changes; change++) {
            tell_of_change(&sighter, &recording->changes[change]);
        }
        if (now->frame > newest_frame) {
            newest_frame = now->frame;
            HolderKey key = {recording->objects[now->frame].name, 0, -1};
            tell(&sighter, SIGHTING_CALL, key, (Value){TAG_OBJECT, now->frame});
        }
    }
    memory_release(&memory);
    return sighter.goes_on;
}
