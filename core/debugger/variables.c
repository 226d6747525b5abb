#include "debugger/variables.h"

#include "debugger/value_text.h"

#include <string.h>

// Of a deep stack, only so many frames at each end are looked at.
enum { END_FRAMES = 4, DEEPEST_RECORD = 2, KEPT_FOR_LOCALS = 32, MOST_KEYS = 8, KEY_BYTES = 12 };

typedef struct {
    const Recording *recording;
    Visibles *visibles;
    bool is_local;
    bool is_caller;
} Lister;

static bool is_part_of(const char *name, const char *whole) {
    size_t length = strlen(whole);
    return strncmp(name, whole, length) == 0 && strchr(".[", name[length]);
}

static void hide(Visibles *visibles, const char *name) {
    int kept = 0;
    for (int index = 0; index < visibles->count; index++) {
        if (!is_part_of(visibles->at[index].name, name)) {
            visibles->at[kept++] = visibles->at[index];
        }
    }
    visibles->count = kept;
}

static int find_holder(const Visibles *visibles, int count, Value value) {
    for (int index = 0; index < count && value.tag == TAG_OBJECT; index++) {
        Value held = visibles->at[index].value;
        if (held.tag == TAG_OBJECT && held.payload == value.payload) {
            return index;
        }
    }
    return NO_ALIAS;
}

static void add_fields(const Lister *lister, int object, const char *path, int depth);

// A few arrays by name, such as the faces of a cube.
static bool is_map_of_arrays(const Recording *recording, Value value) {
    const Object *map = object_of(recording, value);
    bool is_one = map && map->kind == OBJECT_MAP && map->length <= 2 * MOST_KEYS;
    for (int index = 1; is_one && index < map->length; index += 2) {
        const Object *held = object_of(recording, element_at(recording, value.payload, index));
        is_one =
            held && (held->kind == OBJECT_LIST || held->kind == OBJECT_QUEUE) && held->capacity > 2;
    }
    return is_one;
}

static void add_entries(const Lister *lister, const Visible *map, int room) {
    const Recording *recording = lister->recording;
    int object = map->value.payload;
    for (int index = 1; index < recording->objects[object].length; index += 2) {
        int writer = element_writer(recording, object, index);
        Visible entry = {"", writer, value_written(recording, writer), lister->is_local, 0};
        Text name = text_over(entry.name, sizeof entry.name);
        char buffer[KEY_BYTES + 8];
        Text key = text_over(buffer, sizeof buffer);
        add_value_text(&key, recording, element_at(recording, object, index - 1), LANGUAGE_OTHER,
                       KEY_BYTES);
        text_add(&name, map->name);
        text_add(&name, "[");
        text_add(&name, key.data);
        text_add(&name, "]");
        if (!name.overflowed && lister->visibles->count < room) {
            lister->visibles->at[lister->visibles->count++] = entry;
        }
    }
}

static void add_variable(const Lister *lister, const Visible *variable, int depth) {
    Visibles *visibles = lister->visibles;
    const Object *object = object_of(lister->recording, variable->value);
    if (depth == 0 && lister->is_caller && !object) {
        return;
    }
    if (depth == 0) {
        hide(visibles, variable->name);
    }
    bool is_new = find_holder(visibles, visibles->count, variable->value) == NO_ALIAS;
    int room = VISIBLE_MAX_COUNT - (lister->is_local ? 0 : KEPT_FOR_LOCALS);
    if (visibles->count >= room || (lister->is_caller && !is_new)) {
        return;
    }
    visibles->at[visibles->count++] = *variable;
    if (object && object->kind == OBJECT_RECORD && is_new && depth < DEEPEST_RECORD) {
        add_fields(lister, variable->value.payload, variable->name, depth + 1);
    } else if (is_new && is_map_of_arrays(lister->recording, variable->value)) {
        add_entries(lister, variable, room);
    }
}

static void add_fields(const Lister *lister, int object, const char *path, int depth) {
    const Recording *recording = lister->recording;
    FOR_EACH_FIELD(field, recording, object) {
        int writer = recording->fields[field].writer;
        Visible variable = {"", writer, value_written(recording, writer), lister->is_local, 0};
        Text name = text_over(variable.name, sizeof variable.name);
        text_add(&name, path);
        text_add(&name, depth > 0 ? "." : "");
        text_add(&name, recording_text(recording, recording->fields[field].name).data);
        if (variable.value.tag != TAG_ABSENT && !name.overflowed) {
            add_variable(lister, &variable, depth);
        }
    }
}

void list_visible(const Recording *recording, Visibles *visibles) {
    int running = recording->moments[recording->moment].frame;
    int frames[2 * END_FRAMES];
    int count = 0;
    for (int frame = running; frame != NO_OBJECT; frame = recording->objects[frame].caller) {
        if (count == COUNT_OF(frames)) {
            memmove(frames + END_FRAMES, frames + END_FRAMES + 1, (END_FRAMES - 1) * sizeof(int));
            count--;
        }
        frames[count++] = frame;
    }
    visibles->count = 0;
    while (count-- > 0) {
        int frame = frames[count];
        bool is_global = frame == GLOBALS;
        Lister lister = {recording, visibles, !is_global && frame == running,
                         !is_global && frame != running};
        add_fields(&lister, frame, "", 0);
    }
    for (int index = 0; index < visibles->count; index++) {
        visibles->at[index].alias = find_holder(visibles, index, visibles->at[index].value);
    }
}

bool is_listed_by_fields(const Visibles *visibles, int index) {
    return index + 1 < visibles->count &&
           is_part_of(visibles->at[index + 1].name, visibles->at[index].name);
}

Slice last_name(const Visible *visible) {
    const char *dot = strrchr(visible->name, '.');
    return slice_of(dot ? dot + 1 : visible->name);
}
