// Which part of a line wrote a place: an assignment, a loop, a push, a library's copy or a call.
#include "debugger/origin/supply.h"

typedef struct {
    Recording *recording;
    int moment;
    int change;
    int index;
    Supply supply;
    Text *place;
    int work_left;
} Inquiry;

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

// The recording is after the statement, and is left before it.
static bool leads_to_place(Inquiry *inquiry, Operand root, Trail *trail, Text *suffix) {
    enum { MOST_LEVELS = 4 };
    Recording *recording = inquiry->recording;
    *trail = (Trail){recording, value_written(recording, inquiry->change), .count = 0};
    bool is_found = find_trail(inquiry, root, MOST_LEVELS, trail);
    write_trail(recording, root.value, *trail, suffix);
    recording_seek(recording, inquiry->moment);
    return is_found;
}

static bool is_written(Inquiry *inquiry, Scope *scope, const Node *target, Trail *trail) {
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

static void note(Inquiry *inquiry, Supply supply) {
    inquiry->supply = either_supply(inquiry->supply, supply);
}

// The target may be a pattern, as in `r, c = cell`.
static bool is_assigned(Inquiry *inquiry, Scope *scope, const Node *target, Trail *trail) {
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

// The array that `&a[0][0]` or `a.begin()` is the start of.
static const Node *array_started_by(const Node *node) {
    if (is_node(node, NODE_CALL, "begin") && receiver_of(node)) {
        return receiver_of(node);
    }
    bool is_address = is_node(node, NODE_UNARY, "&");
    node = is_address ? node->first : node;
    while (is_address && node->kind == NODE_INDEX && is_node(node->second, NODE_LITERAL, "0")) {
        node = node->first;
    }
    return node;
}

static void note_copy(Inquiry *inquiry, Scope *scope, const Node *target, const Node *source) {
    Trail trail;
    if (target && source && is_written(inquiry, scope, array_started_by(target), &trail)) {
        note(inquiry, supply_of(scope, array_started_by(source), trail));
    }
}

static void note_push(Inquiry *inquiry, Scope *scope, const Node *container, const Node *values) {
    Trail trail;
    if (container && values && is_written(inquiry, scope, container, &trail) && trail.count > 0) {
        trail.count--;
        note(inquiry, values->next ? supply_end(ORIGIN_UNKNOWN) : supply_of(scope, values, trail));
    }
}

static void note_library_call(Inquiry *inquiry, Scope *scope, const Node *call) {
    const Node *first = call->second;
    const Node *second = node_at(first, 1);
    const Node *receiver = receiver_of(call);
    if (is_one_of(call->word, "append appendleft push push_back push_front add addFirst addLast "
                              "offer offerFirst offerLast unshift")) {
        note_push(inquiry, scope, receiver, first);
    } else if (is_one_of(call->word, "emplace emplace_back emplace_front")) {
        Node pair = {NODE_DISPLAY, .first = call->second};
        note_push(inquiry, scope, receiver, second ? &pair : first);
    } else if (is_lexeme(call->word, "heappush")) {
        note_push(inquiry, scope, first, second);
    } else if (is_one_of(call->word, "memcpy memmove strcpy memset")) {
        note_copy(inquiry, scope, first, second);
    } else if (is_lexeme(call->word, "swap") && node_count(first) == (receiver ? 1 : 2)) {
        note_copy(inquiry, scope, first, receiver ? receiver : second);
        note_copy(inquiry, scope, receiver ? receiver : second, first);
    } else if ((is_lexeme(call->word, "copy") && node_count(first) == 3 &&
                array_started_by(first) != first) ||
               (is_lexeme(call->word, "arraycopy") && is_node(second, NODE_LITERAL, "0") &&
                is_node(node_at(first, 3), NODE_LITERAL, "0"))) {
        note_copy(inquiry, scope, node_at(first, 2), first);
    }
}

static void note_parameters(Inquiry *inquiry, Scope *scope, const Node *call, int frame) {
    Recording *recording = inquiry->recording;
    const Node *argument = call->second;
    bool is_in_order = true;
    FOR_EACH_FIELD(field, recording, frame) {
        Lexeme name = {LEXEME_WORD, recording_text(recording, recording->fields[field].name)};
        if (!argument || is_one_of(name, "this self")) {
            continue;
        }
        is_in_order &= argument->kind != NODE_OTHER && !is_node(argument, NODE_UNARY, "* ...");
        recording_seek(recording, inquiry->moment + 1);
        int writer = recording->fields[field].writer;
        Operand root = {value_written(recording, writer), .index = NO_FIELD, .writer = writer};
        char buffer[ACCESS_MAX_TEXT];
        Text suffix = text_over(buffer, sizeof buffer);
        Trail trail;
        if (leads_to_place(inquiry, root, &trail, &suffix)) {
            text_set(inquiry->place, name.text);
            text_add(inquiry->place, suffix.data);
            note(inquiry,
                 is_in_order ? supply_of(scope, argument, trail) : supply_end(ORIGIN_UNKNOWN));
        }
        argument = argument->next;
    }
}

static void note_call(Inquiry *inquiry, Scope *scope, const Node *call) {
    const Recording *recording = inquiry->recording;
    const Moment *next = &recording->moments[inquiry->moment + 1];
    Trail trail;
    if (recording->objects[next->frame].caller == scope->frame &&
        calls_frame(recording, call, next->frame)) {
        note_parameters(inquiry, scope, call, next->frame);
    } else if (is_lexeme(call->word, "scanf")) {
        for (const Node *argument = call->second; argument; argument = argument->next) {
            const Node *target = argument->kind == NODE_UNARY ? argument->first : argument;
            if (is_written(inquiry, scope, target, &trail)) {
                note(inquiry, supply_end(ORIGIN_INPUT));
            }
        }
    } else {
        note_library_call(inquiry, scope, call);
    }
}

static void visit(Scope *scope, const Node *node, NodeUse use, void *context) {
    (void)use;
    Inquiry *inquiry = context;
    Trail trail;
    if (node->kind == NODE_ASSIGN && is_assigned(inquiry, scope, node->first, &trail)) {
        note(inquiry, supply_of(scope, node, trail));
    } else if (node->kind == NODE_FOR_EACH && is_assigned(inquiry, scope, node->first, &trail)) {
        note(inquiry, supply_among_elements(scope, node->second, trail));
    } else if ((node->kind == NODE_PREFIX || node->kind == NODE_POSTFIX) &&
               is_written(inquiry, scope, node->first, &trail)) {
        note(inquiry, supply_end(ORIGIN_COMPUTED));
    } else if (is_stream_input(node) && is_written(inquiry, scope, node->second, &trail)) {
        note(inquiry, supply_end(ORIGIN_INPUT));
    } else if (node->kind == NODE_CALL) {
        note_call(inquiry, scope, node);
    }
}

Supply supply_of_change(Recording *recording, const Listing *listing, int change, int index,
                        Text *place) {
    enum { MOST_WORK = 500000 };
    Inquiry inquiry = {recording, moment_of_change(recording, change), change, index,
                       .place = place, .work_left = MOST_WORK};
    // What is there before the first statement has no statement that wrote it.
    if (inquiry.moment + 1 < recording->moment_count && change >= recording->moments[0].changes) {
        Scope scope;
        scope_open(&scope, recording, listing, inquiry.moment);
        walk_line(&scope, visit, &inquiry);
    }
    bool is_sure = inquiry.supply.kind != SUPPLY_NONE && inquiry.work_left > 0;
    return is_sure ? inquiry.supply : supply_end(ORIGIN_UNKNOWN);
}
