#include "debugger/compare/path.h"

#include <string.h>

int element_count(const Recording *recording, Value value) {
    if (value.tag == TAG_STRING) {
        return (int)recording_text(recording, value.payload).length;
    }
    return value.tag == TAG_OBJECT ? object_of(recording, value)->length : 0;
}

static Held held_by(const Recording *recording, int writer) {
    return (Held){value_written(recording, writer), writer};
}

static Held held_under_key(const Recording *recording, int map, const char *name) {
    for (int index = 0; index < recording->objects[map].length; index += 2) {
        Value key = element_at(recording, map, index);
        if (key.tag == TAG_STRING && slice_equals(recording_text(recording, key.payload), name)) {
            return held_by(recording, element_writer(recording, map, index + 1));
        }
    }
    return NOT_HELD;
}

int later_grid(const Recording *recording, Held holder) {
    enum { LOOKED_AT = 16 };
    int latest[2] = {NO_CHANGE, NO_CHANGE};
    for (int place = 0; holder.value.tag == TAG_OBJECT && place < 2 * LOOKED_AT; place++) {
        Value grid = element_at(recording, holder.value.payload, place % 2);
        Value row = grid.tag == TAG_OBJECT ? element_at(recording, grid.payload, place / 2) : grid;
        for (int col = 0; row.tag == TAG_OBJECT && col < LOOKED_AT; col++) {
            int writer = element_writer(recording, row.payload, col);
            // Clearing the other grid for the next step does not make it the later one.
            if (value_written(recording, writer).payload != 0) {
                latest[place % 2] = larger(latest[place % 2], writer);
            }
        }
    }
    return latest[1] > latest[0];
}

Held held_member(const Recording *recording, Held holder, Member member) {
    Value value = holder.value;
    if (member.name) {
        if (value.tag != TAG_OBJECT) {
            return NOT_HELD;
        }
        return member.is_key ? held_under_key(recording, value.payload, member.name)
                             : held_by(recording, field_writer(recording, value.payload,
                                                               slice_of(member.name)));
    }
    int length = element_count(recording, value);
    int index = member.index == LATER_GRID     ? later_grid(recording, holder)
                : member.index == LAST_ELEMENT ? length - 1
                                               : member.index;
    if (index < 0 || index >= length) {
        return NOT_HELD;
    }
    if (value.tag == TAG_STRING) {
        int code = (unsigned char)recording_text(recording, value.payload).data[index];
        return (Held){{TAG_CHARACTER, code}, holder.writer};
    }
    return held_by(recording, element_writer(recording, value.payload, index));
}

Held path_follow(const Recording *recording, int frame, const Path *path) {
    frame = path->function[0] ? frame : GLOBALS;
    while (frame != NO_OBJECT &&
           strcmp(recording_text(recording, recording->objects[frame].name).data, path->function) !=
               0) {
        frame = recording->objects[frame].caller;
    }
    if (frame == NO_OBJECT) {
        return NOT_HELD;
    }
    Held held = held_by(recording, field_writer(recording, frame, slice_of(path->variable)));
    for (int index = 0; index < path->count; index++) {
        held = held_member(recording, held, path->members[index]);
    }
    return held;
}

bool value_to_number(const Recording *recording, Value value, int *number) {
    *number = value.payload;
    if (value.tag == TAG_STRING || value.tag == TAG_OTHER) {
        Slice text = recording_text(recording, value.payload);
        uint32_t hash = 0;
        for (size_t index = 0; index < text.length; index++) {
            hash = hash * 257 + (unsigned char)text.data[index];
        }
        *number = (int)(hash % 0x3fffffff);
    }
    if ((value.tag == TAG_STRING || value.tag == TAG_CHARACTER) &&
        within(*number, RANGE('0', '9'))) {
        *number -= '0';
    }
    return value.tag != TAG_ABSENT && value.tag != TAG_OBJECT;
}

bool same_member(Member first, Member second) {
    return first.name && second.name ? strcmp(first.name, second.name) == 0
                                     : first.name == second.name && first.index == second.index;
}

bool same_path(const Path *first, const Path *second) {
    bool is_same = first->count == second->count;
    for (int index = 0; is_same && index < first->count; index++) {
        is_same = same_member(first->members[index], second->members[index]);
    }
    return is_same && strcmp(first->variable, second->variable) == 0 &&
           strcmp(first->function, second->function) == 0;
}

void member_write(Member member, Text *out) {
    text_add(out, !member.name ? "[" : member.is_key ? "['" : ".");
    if (member.name) {
        text_add(out, member.name);
    } else if (member.index == LATER_GRID) {
        text_add(out, "0|1");
    } else {
        text_add_int(out, member.index);
    }
    text_add(out, !member.name ? "]" : member.is_key ? "']" : "");
}

void path_write(const Path *path, Text *out) {
    text_add(out, path->variable);
    for (int index = 0; index < path->count; index++) {
        member_write(path->members[index], out);
    }
}
