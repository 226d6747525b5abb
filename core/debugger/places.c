// Finds the place that a name, a member or an index means.
#include "debugger/evaluate.h"

static Operand place(const Recording *recording, int object, int index, int writer) {
    return (Operand){value_written(recording, writer), true, object, index, .writer = writer};
}

static Operand field_place(const Recording *recording, int object, Slice name) {
    return place(recording, object, NO_FIELD, field_writer(recording, object, name));
}

bool equal_values(const Recording *recording, Value first, Value second) {
    bool is_text = first.tag == TAG_STRING || first.tag == TAG_OTHER;
    return first.tag == second.tag &&
           (first.payload == second.payload ||
            (is_text && same_slice(recording_text(recording, first.payload),
                                   recording_text(recording, second.payload))));
}

// That of a function which this code is written in. JavaScript's often have no name to tell by.
static Operand caller_variable(const Scope *scope, Slice name, bool must_enclose) {
    const Recording *recording = scope->recording;
    int passed = recording->objects[scope->frame].name;
    Operand only = NO_OPERAND;
    int count = 0;
    for (int frame = recording->objects[scope->frame].caller; frame > GLOBALS;
         frame = recording->objects[frame].caller) {
        int function = recording->objects[frame].name;
        Operand found = function == passed ? NO_OPERAND : field_place(recording, frame, name);
        passed = function;
        if (found.writer == NO_CHANGE) {
            continue;
        }
        if (listing_is_under(scope->listing, scope->token, recording_text(recording, function))) {
            return found;
        }
        only = found;
        count++;
    }
    return count == 1 && !must_enclose ? only : NO_OPERAND;
}

Operand variable_named(const Scope *scope, Slice name) {
    const Recording *recording = scope->recording;
    Language language = scope->listing->language;
    Operand found = field_place(recording, scope->frame, name);
    if (found.writer == NO_CHANGE && (language == LANGUAGE_JAVA || language == LANGUAGE_CPP)) {
        Value self = field_place(recording, scope->frame, slice_of("this")).value;
        found = self.tag == TAG_OBJECT ? field_place(recording, self.payload, name) : found;
    }
    if (found.writer == NO_CHANGE) {
        Operand global = field_place(recording, GLOBALS, name);
        found = caller_variable(scope, name,
                                global.writer != NO_CHANGE || language != LANGUAGE_JAVASCRIPT);
        found = found.writer == NO_CHANGE ? global : found;
    }
    return found.writer == NO_CHANGE ? NO_OPERAND : found;
}

Operand member_named(const Scope *scope, Value holder, Lexeme name) {
    const Object *object = object_of(scope->recording, holder);
    if (object && object->kind == OBJECT_TUPLE && is_one_of(name, "first second")) {
        return part_at(scope->recording, holder, is_lexeme(name, "second"));
    }
    return object && object->kind == OBJECT_RECORD
               ? field_place(scope->recording, holder.payload, name.text)
               : NO_OPERAND;
}

Operand part_at(const Recording *recording, Value holder, int ordinal) {
    const Object *object = object_of(recording, holder);
    if (!object) {
        return NO_OPERAND;
    }
    if (object->kind != OBJECT_RECORD) {
        int writer = element_writer(recording, holder.payload, ordinal);
        return writer == NO_CHANGE ? NO_OPERAND : place(recording, holder.payload, ordinal, writer);
    }
    FOR_EACH_FIELD(field, recording, holder.payload) {
        if (ordinal-- == 0) {
            return place(recording, holder.payload, NO_FIELD, recording->fields[field].writer);
        }
    }
    return NO_OPERAND;
}

static Operand map_entry(const Recording *recording, Value map, Value key) {
    for (int index = 0; index + 1 < object_of(recording, map)->length; index += 2) {
        if (equal_values(recording, element_at(recording, map.payload, index), key)) {
            return part_at(recording, map, index + 1);
        }
    }
    return NO_OPERAND;
}

int counted_length(const Recording *recording, Value value) {
    enum { LONGEST_WHOLE_STRING = 999 };
    const Object *object = object_of(recording, value);
    if (object) {
        return object->kind == OBJECT_RECORD ? -1 : object->length >> (object->kind == OBJECT_MAP);
    }
    if (value.tag != TAG_STRING) {
        return -1;
    }
    // The languages count other characters each in their own way.
    Slice text = recording_text(recording, value.payload);
    for (size_t index = 0; index < text.length; index++) {
        if (text.data[index] & 0x80) {
            return -1;
        }
    }
    return text.length <= LONGEST_WHOLE_STRING ? (int)text.length : -1;
}

Operand element_keyed(const Scope *scope, Operand holder, Value key) {
    const Recording *recording = scope->recording;
    const Object *object = object_of(recording, holder.value);
    if (object && object->kind == OBJECT_MAP) {
        return map_entry(recording, holder.value, key);
    }
    int length = counted_length(recording, holder.value);
    if (length < 0 || key.tag != TAG_INTEGER || (object && object->kind == OBJECT_SET)) {
        return NO_OPERAND;
    }
    bool counts_back = key.payload < 0 && scope->listing->language == LANGUAGE_PYTHON;
    int index = key.payload + (counts_back ? length : 0);
    if (index < 0 || index >= length) {
        Operand outside =
            place(recording, object ? holder.value.payload : NO_OBJECT, key.payload, NO_CHANGE);
        outside.outside_length = length;
        return outside;
    }
    if (object) {
        return part_at(recording, holder.value, index);
    }
    // A character has the place of its string.
    holder.value =
        (Value){TAG_CHARACTER, recording_text(recording, holder.value.payload).data[index]};
    return holder;
}
