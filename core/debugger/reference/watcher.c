#include "debugger/reference/watcher.h"

#include "debugger/grids.h"
#include "judge/verdict.h"

#include <string.h>

static const uint64_t ROW_FACTOR = UINT64_C(0x9E3779B97F4A7C15);
static const uint64_t COL_FACTOR = UINT64_C(0xD6E8FEB86659FD93);

enum { DEEPEST_CELL = 2, WORK_TO_LIST = 300 };

typedef struct {
    uint64_t hash; // as a row
    int epoch;     // at which that was worked out, if it holds objects; else 0
    bool is_known;
    bool is_watched;
    bool is_in_cell;
} Cached;

static Cached *cached(const Watcher *watcher, int object) {
    return &((Cached *)watcher->cache.bytes)[object];
}

// A digit is its number, however it was read.
static uint64_t character_number(int code) {
    return (uint64_t)(within(code, RANGE('0', '9')) ? code - '0' : code);
}

static uint64_t mixed(uint64_t number) {
    number = (number + 1) * ROW_FACTOR;
    return (number ^ number >> 29) * COL_FACTOR;
}

// Of an object, the order of its parts does not count: a cell's pieces may be listed in any.
static uint64_t number_of(Watcher *watcher, Value value, int depth) {
    const Recording *recording = watcher->recording;
    watcher->work++;
    if (value.tag == TAG_STRING || value.tag == TAG_OTHER) {
        Slice text = recording_text(recording, value.payload);
        return text.length <= 1 ? character_number((unsigned char)text.data[0]) : fingerprint(text);
    }
    if (value.tag != TAG_OBJECT) {
        return value.tag == TAG_CHARACTER ? character_number(value.payload)
                                          : (uint64_t)(int64_t)value.payload;
    }
    uint64_t sum = 0;
    if (depth < DEEPEST_CELL) {
        cached(watcher, value.payload)->is_in_cell = true;
        int length = smaller(recording->objects[value.payload].length, WATCHED_SIDE);
        for (int index = 0; index < length; index++) {
            sum +=
                mixed(number_of(watcher, element_at(recording, value.payload, index), depth + 1));
        }
        FOR_EACH_FIELD(field, recording, value.payload) {
            Value held = value_written(recording, recording->fields[field].writer);
            sum += held.tag == TAG_ABSENT ? 0 : mixed(number_of(watcher, held, depth + 1));
        }
    }
    return sum;
}

static uint64_t hash_of_row(Watcher *watcher, Value row) {
    const Recording *recording = watcher->recording;
    uint64_t hash = 0;
    if (row.tag == TAG_STRING) {
        Slice text = recording_text(recording, row.payload);
        for (int col = smaller((int)text.length, WATCHED_SIDE); col-- > 0; watcher->work++) {
            hash = hash * COL_FACTOR + character_number((unsigned char)text.data[col]);
        }
    }
    if (row.tag != TAG_OBJECT) {
        return hash;
    }
    Cached *known = cached(watcher, row.payload);
    if (!known->is_known || (known->epoch != 0 && known->epoch != watcher->epoch)) {
        known->epoch = 0;
        for (int col = smaller(recording->objects[row.payload].length, WATCHED_SIDE); col-- > 0;) {
            Value value = element_at(recording, row.payload, col);
            known->epoch = value.tag == TAG_OBJECT ? watcher->epoch : known->epoch;
            hash = hash * COL_FACTOR + number_of(watcher, value, 0);
        }
        known->hash = hash;
        known->is_known = known->is_watched = true;
    }
    return known->hash;
}

static bool is_list(const Recording *recording, Value value) {
    const Object *object = object_of(recording, value);
    return object && (object->kind == OBJECT_LIST || object->kind == OBJECT_QUEUE);
}

// Row 0 may be unused.
static bool holds_rows(const Recording *recording, int object) {
    bool holds = false;
    for (int row = 0; row < 2; row++) {
        Value value = element_at(recording, object, row);
        holds |= is_list(recording, value) ||
                 (value.tag == TAG_STRING && recording_text(recording, value.payload).length > 1);
    }
    return holds;
}

static void hash_arrays(Watcher *watcher) {
    const Recording *recording = watcher->recording;
    for (Watched *array = watcher->at; array < watcher->at + watcher->count; array++) {
        cached(watcher, array->object)->is_watched = true;
        array->is_grid = holds_rows(recording, array->object);
        array->hash = array->is_grid ? 0 : hash_of_row(watcher, (Value){TAG_OBJECT, array->object});
        int rows = array->is_grid ? recording->objects[array->object].length : 0;
        for (int row = smaller(rows, WATCHED_SIDE); row-- > 0; watcher->work++) {
            array->hash = array->hash * ROW_FACTOR +
                          hash_of_row(watcher, element_at(recording, array->object, row));
        }
    }
}

// -1 if there is no room for it.
static int name_numbered(ArrayNames *names, const char *name) {
    int index = 0;
    while (index < names->count && strcmp(names->at[index], name) != 0) {
        index++;
    }
    if (index == names->count && index < WATCHED_MAX_NAMES) {
        memcpy(names->at[names->count++], name, VISIBLE_MAX_NAME);
    }
    return index < WATCHED_MAX_NAMES ? index : -1;
}

static void list_arrays(Watcher *watcher) {
    static Visibles visibles;
    list_visible(watcher->recording, &visibles);
    watcher->work += WORK_TO_LIST;
    watcher->count = 0;
    for (int index = 0; index < visibles.count && watcher->count < WATCHED_MAX_ARRAYS; index++) {
        const Visible *visible = &visibles.at[index];
        if (is_list(watcher->recording, visible->value)) {
            const Visible *first =
                visible->alias == NO_ALIAS ? visible : &visibles.at[visible->alias];
            Watched array = {.name = name_numbered(watcher->names, visible->name),
                             .object = visible->value.payload};
            array.shown_name = name_numbered(watcher->names, first->name);
            watcher->at[watcher->count] = array;
            watcher->count += array.name >= 0 && array.shown_name >= 0;
        }
    }
}

void watcher_open(Watcher *watcher, Recording *recording, ArrayNames *names, int moment) {
    watcher->recording = recording;
    watcher->names = names;
    watcher->work = 0;
    watcher->epoch = 1;
    memory_zeroed(&watcher->cache, (size_t)recording->object_count * sizeof(Cached));
    recording_seek(recording, moment);
    list_arrays(watcher);
    hash_arrays(watcher);
}

bool watcher_advance(Watcher *watcher) {
    Recording *recording = watcher->recording;
    if (recording->moment + 1 == recording->moment_count) {
        return false;
    }
    const Moment *before = &recording->moments[recording->moment];
    recording_seek(recording, recording->moment + 1);
    bool is_rebound = before[1].frame != before->frame;
    bool is_changed = false;
    for (int index = before->changes; index < before[1].changes; index++) {
        const Change *change = &recording->changes[index];
        Cached *known = cached(watcher, change->object);
        is_rebound |= change->kind == EVENT_FIELD &&
                      (change->tag == TAG_OBJECT ||
                       value_written(recording, change->previous).tag == TAG_OBJECT);
        is_changed |= known->is_watched || known->is_in_cell;
        watcher->epoch += known->is_in_cell;
        known->is_known = false;
    }
    if (is_rebound) {
        list_arrays(watcher);
    }
    if (is_rebound || is_changed) {
        hash_arrays(watcher);
    }
    watcher->work += 1 + watcher->count;
    return true;
}

uint64_t hash_moved(uint64_t hash, Cell shift) {
    for (; shift.row > 0; shift.row--) {
        hash *= ROW_FACTOR;
    }
    for (; shift.col > 0; shift.col--) {
        hash *= COL_FACTOR;
    }
    return hash;
}

uint64_t cell_number(Watcher *watcher, const Watched *array, Cell cell) {
    Value value;
    bool exists = within(cell.row, RANGE(0, array->is_grid ? WATCHED_SIDE - 1 : 0)) &&
                  within(cell.col, RANGE(0, WATCHED_SIDE - 1)) &&
                  writer_of_cell(watcher->recording, array->object, !array->is_grid, cell,
                                 &value) != NO_CHANGE;
    return exists ? number_of(watcher, value, 0) : 0;
}
