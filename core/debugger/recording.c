#include "debugger/recording.h"

#include <string.h>

static int *slot_at(const Recording *recording, const Object *object, int index) {
    int place = object->start + index;
    return &recording
                ->slots[object->slots + place - (place >= object->capacity) * object->capacity];
}

// Both of these move the shorter side, so that either end of a queue costs nothing.
static void insert_element(Recording *recording, Object *object, int index, int writer) {
    if (2 * index < object->length) {
        object->start = (object->start == 0 ? object->capacity : object->start) - 1;
        for (int moved = 0; moved < index; moved++) {
            *slot_at(recording, object, moved) = *slot_at(recording, object, moved + 1);
        }
    } else {
        for (int moved = object->length; moved > index; moved--) {
            *slot_at(recording, object, moved) = *slot_at(recording, object, moved - 1);
        }
    }
    object->length++;
    *slot_at(recording, object, index) = writer;
}

static int remove_element(Recording *recording, Object *object, int index) {
    int writer = *slot_at(recording, object, index);
    object->length--;
    if (2 * index < object->length) {
        for (int moved = index; moved > 0; moved--) {
            *slot_at(recording, object, moved) = *slot_at(recording, object, moved - 1);
        }
        object->start = object->start + 1 == object->capacity ? 0 : object->start + 1;
    } else {
        for (int moved = index; moved < object->length; moved++) {
            *slot_at(recording, object, moved) = *slot_at(recording, object, moved + 1);
        }
    }
    return writer;
}

static int *place_of(Recording *recording, const Change *change) {
    return change->kind == EVENT_FIELD
               ? &recording->fields[change->index].writer
               : slot_at(recording, &recording->objects[change->object], change->index);
}

static void redo(Recording *recording, int index) {
    Change *change = &recording->changes[index];
    Object *object = &recording->objects[change->object];
    if (change->kind == EVENT_SET || change->kind == EVENT_FIELD) {
        int *place = place_of(recording, change);
        change->previous = *place;
        *place = index;
    } else if (change->kind == EVENT_INSERT) {
        insert_element(recording, object, change->index, index);
    } else if (change->kind == EVENT_REMOVE) {
        change->previous = remove_element(recording, object, change->index);
    }
}

static void undo(Recording *recording, int index) {
    const Change *change = &recording->changes[index];
    Object *object = &recording->objects[change->object];
    if (change->kind == EVENT_SET || change->kind == EVENT_FIELD) {
        *place_of(recording, change) = change->previous;
    } else if (change->kind == EVENT_INSERT) {
        remove_element(recording, object, change->index);
    } else if (change->kind == EVENT_REMOVE) {
        insert_element(recording, object, change->index, change->previous);
    }
}

void recording_seek(Recording *recording, int moment) {
    recording->moment = larger(0, smaller(moment, recording->moment_count - 1));
    int wanted = recording->moments[recording->moment].changes;
    while (recording->applied < wanted) {
        redo(recording, recording->applied++);
    }
    while (recording->applied > wanted) {
        undo(recording, --recording->applied);
    }
}

void recording_release(Recording *recording) {
    for (int index = 0; index < COUNT_OF(recording->memories); index++) {
        memory_release(&recording->memories[index]);
    }
    text_release(&recording->texts);
    *recording = (Recording){0};
}

size_t recording_bytes(const Recording *recording) {
    size_t bytes = recording->texts.capacity;
    for (int index = 0; index < COUNT_OF(recording->memories); index++) {
        bytes += recording->memories[index].capacity;
    }
    return bytes;
}

Slice recording_text(const Recording *recording, int text) {
    const int *start = &recording->text_starts[text];
    return (Slice){recording->texts.data + start[0], (size_t)(start[1] - start[0] - 1)};
}

int moment_of_change(const Recording *recording, int change) {
    int low = 0;
    for (int high = recording->moment_count - 1; low < high;) {
        int middle = (low + high + 1) / 2;
        if (recording->moments[middle].changes <= change) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

int element_writer(const Recording *recording, int object, int index) {
    const Object *holder = &recording->objects[object];
    return index >= 0 && index < holder->length ? *slot_at(recording, holder, index) : NO_CHANGE;
}

int field_writer(const Recording *recording, int object, Slice name) {
    FOR_EACH_FIELD(field, recording, object) {
        Slice own = recording_text(recording, recording->fields[field].name);
        int writer = recording->fields[field].writer;
        if (own.length == name.length && memcmp(own.data, name.data, own.length) == 0 &&
            value_written(recording, writer).tag != TAG_ABSENT) {
            return writer;
        }
    }
    return NO_CHANGE;
}
