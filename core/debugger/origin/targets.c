#include "debugger/origin/targets.h"

static bool is_the_place(const Inquiry *inquiry, Operand operand) {
    return operand.writer == inquiry->change &&
           (inquiry->recording->changes[operand.writer].kind != EVENT_NEW ||
            operand.index == inquiry->index);
}

// Adds the way from `from` down to the place, if there is one.
static bool find_trail(Inquiry *inquiry, Operand from, int levels, Trail *trail) {
    if (is_the_place(inquiry, from)) {
        return true;
    }
    const Object *object = object_of(inquiry->recording, from.value);
    // From the end, where a push has put it.
    bool is_record = object && object->kind == OBJECT_RECORD;
    for (int step = 0; object && levels > 0 && --inquiry->work_left > 0; step++) {
        int ordinal = is_record ? step : object->length - 1 - step;
        Operand part = part_at(inquiry->recording, from.value, ordinal);
        if (!part.is_place) {
            break;
        }
        if (find_trail(inquiry, part, levels - 1, trail)) {
            trail->parts[trail->count++] = ordinal;
            return true;
        }
    }
    return false;
}

// Its holder and its index are as they were before the statement, and the place as it is after.
static Operand written_place(Inquiry *inquiry, Scope *scope, const Node *target) {
    bool has_holder = target->kind == NODE_INDEX || target->kind == NODE_MEMBER;
    Operand holder = has_holder ? evaluate(scope, target->first) : NO_OPERAND;
    Value key = target->kind == NODE_INDEX ? evaluate(scope, target->second).value : holder.value;
    recording_seek(inquiry->recording, inquiry->moment + 1);
    // A loop's variable may have left its scope by then.
    const Change *change = &inquiry->recording->changes[inquiry->change];
    if (target->kind == NODE_NAME && change->kind == EVENT_FIELD &&
        change->object == scope->frame &&
        same_slice(
            target->word.text,
            recording_text(inquiry->recording, inquiry->recording->fields[change->index].name))) {
        return (Operand){value_written(inquiry->recording, inquiry->change), .index = NO_FIELD,
                         .writer = inquiry->change};
    }
    return target->kind == NODE_INDEX    ? element_keyed(scope, holder, key)
           : target->kind == NODE_MEMBER ? member_named(scope, holder.value, target->word)
           : target->kind == NODE_NAME   ? variable_named(scope, target->word.text)
                                         : NO_OPERAND;
}

static void write_trail(const Recording *recording, Value from, Trail trail, Text *text) {
    while (trail.count > 0) {
        Operand part = part_at(recording, from, trail.parts[--trail.count]);
        if (part.index != NO_FIELD) {
            text_add_char(text, '[');
            text_add_int(text, part.index);
            text_add_char(text, ']');
        } else {
            int name = recording->fields[recording->changes[part.writer].index].name;
            text_add_char(text, '.');
            text_add(text, recording_text(recording, name).data);
        }
        from = part.value;
    }
}

bool leads_to_place(Inquiry *inquiry, Operand root, Trail *trail, Text *suffix) {
    enum { MOST_LEVELS = 4 };
    Recording *recording = inquiry->recording;
    *trail = (Trail){recording, value_written(recording, inquiry->change), .count = 0};
    bool is_found = find_trail(inquiry, root, MOST_LEVELS, trail);
    write_trail(recording, root.value, *trail, suffix);
    recording_seek(recording, inquiry->moment);
    return is_found;
}

bool is_written(Inquiry *inquiry, Scope *scope, const Node *target, Trail *trail) {
    char buffer[ACCESS_MAX_TEXT];
    Text suffix = text_over(buffer, sizeof buffer);
    if (!leads_to_place(inquiry, written_place(inquiry, scope, target), trail, &suffix)) {
        return false;
    }
    if (inquiry->supply.kind == SUPPLY_NONE) {
        text_clear(inquiry->place);
        write_path(scope, target, inquiry->place);
        text_add(inquiry->place, suffix.data);
    }
    return true;
}

bool is_assigned(Inquiry *inquiry, Scope *scope, const Node *target, Trail *trail) {
    if (target->kind == NODE_SLICE && !target->second) {
        return is_written(inquiry, scope, target->first, trail);
    }
    if (target->kind != NODE_DISPLAY) {
        return is_written(inquiry, scope, target, trail);
    }
    Value siblings[TRAIL_MAX_SIBLINGS];
    int count = 0;
    bool is_found = false;
    for (const Node *item = target->first; item; item = item->next, count++) {
        Trail own;
        if (item->kind == NODE_UNARY || is_lexeme(target->word, "{")) {
            return false;
        }
        if (is_assigned(inquiry, scope, item, &own) && own.count < TRAIL_MAX_PARTS) {
            own.parts[own.count++] = count;
            *trail = own;
            is_found = true;
        }
        if (count < TRAIL_MAX_SIBLINGS) {
            bool is_kept = !is_node(item, NODE_NAME, "_");
            siblings[count] = (is_kept ? written_place(inquiry, scope, item) : NO_OPERAND).value;
            recording_seek(inquiry->recording, inquiry->moment);
        }
    }
    trail->sibling_count = smaller(count, TRAIL_MAX_SIBLINGS);
    for (int index = 0; index < trail->sibling_count; index++) {
        trail->siblings[index] = siblings[index];
    }
    return is_found;
}
