// An element is in use if what is written to it over the run differs from what is written to the
// array's last. So filling or clearing a whole array uses none of it.
#include "debugger/extents.h"

#include <string.h>

enum { LONGEST_UNCUT = 12, FEWEST_SHOWN = 4, DEEPEST_NESTING = 3 };

static bool is_list(const Recording *recording, int object) {
    return recording->objects[object].kind == OBJECT_LIST;
}

static void find_traits(Extents *extents, const Recording *recording) {
    uint8_t *traits = memory_zeroed(&extents->memory, (size_t)recording->object_count);
    for (int index = 0; index < recording->change_count; index++) {
        const Change *change = &recording->changes[index];
        traits[change->object] |= change->kind == EVENT_INSERT ? TRAIT_GROWS : 0;
        traits[change->object] |= change->kind == EVENT_REMOVE ? TRAIT_SHRINKS : 0;
        if (change->tag == TAG_OBJECT && is_list(recording, change->object) &&
            is_list(recording, change->payload)) {
            traits[change->object] |= TRAIT_HOLDS_LISTS;
            traits[change->payload] |= TRAIT_IS_ELEMENT;
        }
    }
    extents->traits = traits;
}

static bool may_be_cut(const Extents *extents, const Recording *recording, int object) {
    return is_list(recording, object) && recording->objects[object].capacity > LONGEST_UNCUT &&
           !(extents->traits[object] & (TRAIT_GROWS | TRAIT_SHRINKS));
}

static uint32_t mixed(uint32_t hash, uint32_t word) {
    hash = (hash ^ word) * 0x9e3779b1U + 1;
    return hash ^ hash >> 15;
}

// `histories` has a hash of all that happens to each object.
static uint32_t hash_of_value(const Change *change, const uint32_t *histories) {
    bool is_object = change->tag == TAG_OBJECT;
    return mixed(change->tag, is_object ? histories[change->payload] : (uint32_t)change->payload);
}

// Each round sees one level deeper than the one before.
static void hash_histories(const Recording *recording, const uint32_t *inner, uint32_t *outer) {
    memset(outer, 0, (size_t)recording->object_count * sizeof *outer);
    for (int index = 0; index < recording->change_count; index++) {
        const Change *change = &recording->changes[index];
        int place =
            change->kind == EVENT_FIELD ? recording->fields[change->index].name : change->index;
        uint32_t *hash = &outer[change->object];
        *hash = mixed(mixed(*hash, (uint32_t)place), hash_of_value(change, inner));
    }
}

static void hash_elements(const Extents *extents, const Recording *recording,
                          const uint32_t *histories, uint32_t *elements) {
    for (int index = 0; index < recording->change_count; index++) {
        const Change *change = &recording->changes[index];
        const Object *object = &recording->objects[change->object];
        if (change->kind != EVENT_FIELD && may_be_cut(extents, recording, change->object)) {
            uint32_t *hashes = elements + object->slots;
            uint32_t value = hash_of_value(change, histories);
            for (int at = 0; change->kind == EVENT_NEW && at < object->capacity; at++) {
                hashes[at] = value;
            }
            if (change->kind == EVENT_SET) {
                hashes[change->index] = mixed(hashes[change->index], value);
            }
        }
    }
}

static int find_extent(const Extents *extents, const Recording *recording, int object) {
    int index = 0;
    while (index < extents->count &&
           (extents->at[index].length != recording->objects[object].capacity ||
            extents->at[index].traits != extents->traits[object])) {
        index++;
    }
    return index;
}

static void widen(Extents *extents, const Recording *recording, int object,
                  const uint32_t *elements) {
    int length = recording->objects[object].capacity;
    const uint32_t *hashes = elements + recording->objects[object].slots;
    int found = find_extent(extents, recording, object);
    if (found == EXTENTS_MAX_COUNT) {
        return;
    }
    if (found == extents->count) {
        extents->at[extents->count++] = (UsedPart){length, extents->traits[object], {length, -1}};
    }
    Range *used = &extents->at[found].used;
    for (int index = 0; index < length; index++) {
        if (hashes[index] != hashes[length - 1]) {
            *used = RANGE(smaller(used->min, index), larger(used->max, index));
        }
    }
}

void find_extents(Extents *extents, const Recording *recording) {
    find_traits(extents, recording);
    size_t objects = (size_t)recording->object_count;
    const Object *last = &recording->objects[objects - 1];
    size_t slots = (size_t)last->slots + (size_t)last->capacity;
    Memory memory = {0};
    uint32_t *hashes = memory_zeroed(&memory, (2 * objects + slots) * sizeof *hashes);
    uint32_t *histories[] = {hashes, hashes + objects};
    for (int round = 0; round < DEEPEST_NESTING; round++) {
        hash_histories(recording, histories[round % 2], histories[(round + 1) % 2]);
    }
    hash_elements(extents, recording, histories[DEEPEST_NESTING % 2], hashes + 2 * objects);
    extents->count = 0;
    for (int object = 0; object < recording->object_count; object++) {
        if (may_be_cut(extents, recording, object)) {
            widen(extents, recording, object, hashes + 2 * objects);
        }
    }
    memory_release(&memory);
}

Range extent_of(const Extents *extents, const Recording *recording, int object) {
    int length = recording->objects[object].length;
    int found = find_extent(extents, recording, object);
    if (found == extents->count || !is_list(recording, object)) {
        return RANGE(0, length - 1);
    }
    // One unused index on each side shows that the rest is like it.
    Range used = extents->at[found].used;
    Range part = {used.max < 0 || used.min <= LONGEST_UNCUT ? 0 : used.min - 1,
                  larger(used.max + 1, FEWEST_SHOWN - 1)};
    bool is_worth_it = 3 * (part.max - part.min + 1) <= 2 * length;
    return is_worth_it ? part : RANGE(0, length - 1);
}
