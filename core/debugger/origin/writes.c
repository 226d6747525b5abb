// Which part of a line wrote a place: an assignment, a loop, a push, a library's copy or a call.
#include "debugger/origin/targets.h"

static void note(Inquiry *inquiry, Supply supply) {
    inquiry->supply = either_supply(inquiry->supply, supply);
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

static void note_fill(Inquiry *inquiry, Scope *scope, const Node *array, const Node *value) {
    Trail trail;
    if (array && is_written(inquiry, scope, array, &trail)) {
        trail.count = 0;
        note(inquiry, supply_of(scope, value, trail));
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
    } else if (is_lexeme(call->word, "fill") && first) {
        note_fill(inquiry, scope, second ? array_started_by(first) : receiver,
                  node_at(first, node_count(first) - 1));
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

// In a loop's head, it tells the update from the start.
static void note_increment(Inquiry *inquiry, const Node *node) {
    const Change *change = &inquiry->recording->changes[inquiry->change];
    Value before = value_written(inquiry->recording, change->previous);
    int64_t step = (int64_t)change->payload - before.payload;
    if (change->tag != TAG_INTEGER ||
        (before.tag == TAG_INTEGER && step == (is_lexeme(node->word, "++") ? 1 : -1))) {
        note(inquiry, supply_end(ORIGIN_COMPUTED));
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
        note_increment(inquiry, node);
    } else if (is_stream_input(node) && is_written(inquiry, scope, node->second, &trail)) {
        note(inquiry, supply_end(ORIGIN_INPUT));
    } else if (node->kind == NODE_CALL) {
        note_call(inquiry, scope, node);
    }
}

Supply supply_of_change(Recording *recording, const Listing *listing, int change, int index,
                        Text *place) {
    enum { MOST_WORK = 500000 };
    Inquiry inquiry = {recording,      moment_of_change(recording, change),
                       change,         index,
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
