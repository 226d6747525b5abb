// Which place an expression takes a value from.
#include "debugger/origin/supply.h"

static const Supply NONE = {.kind = SUPPLY_NONE};

Supply either_supply(Supply first, Supply second) {
    if (first.kind == SUPPLY_NONE || second.kind == SUPPLY_NONE) {
        return first.kind == SUPPLY_NONE ? second : first;
    }
    bool agree = first.kind == second.kind && first.end == second.end &&
                 first.writer == second.writer && first.index == second.index;
    return agree ? first : supply_end(ORIGIN_UNKNOWN);
}

// The order of a set or a map need not outlast a copy.
static Supply supply_within(Operand holder, Trail trail) {
    while (trail.count > 0) {
        const Object *object = object_of(trail.recording, holder.value);
        if (!object || object->kind == OBJECT_SET || object->kind == OBJECT_MAP) {
            return supply_end(ORIGIN_UNKNOWN);
        }
        holder = part_at(trail.recording, holder.value, trail.parts[--trail.count]);
    }
    if (holder.writer == NO_CHANGE ||
        holder.value.tag != value_written(trail.recording, holder.writer).tag) {
        return supply_end(ORIGIN_UNKNOWN);
    }
    if (equal_values(trail.recording, holder.value, trail.value)) {
        return (Supply){SUPPLY_COPY, .writer = holder.writer, .index = holder.index};
    }
    // It may have been converted, and a copy of an object is another object.
    return holder.value.tag == trail.value.tag && holder.value.tag != TAG_OBJECT
               ? NONE
               : supply_end(ORIGIN_UNKNOWN);
}

static bool has_siblings(Value element, const Trail *trail) {
    for (int index = 0; index < trail->sibling_count; index++) {
        Value sibling = trail->siblings[index];
        if (sibling.tag == TAG_INTEGER &&
            !equal_values(trail->recording, part_at(trail->recording, element, index).value,
                          sibling)) {
            return false;
        }
    }
    return true;
}

Supply supply_among_elements(Scope *scope, const Node *container, Trail trail) {
    Value value = evaluate(scope, container).value;
    const Object *object = object_of(trail.recording, value);
    if (!object || object->kind == OBJECT_MAP || object->kind == OBJECT_RECORD) {
        return supply_end(is_node(container, NODE_CALL, "range") ? ORIGIN_COMPUTED
                                                                 : ORIGIN_UNKNOWN);
    }
    Supply supply = NONE;
    for (int index = 0; index < object->length; index++) {
        Operand element = part_at(trail.recording, value, index);
        bool is_other_object = trail.count == 0 && element.value.tag == TAG_OBJECT &&
                               element.value.payload != trail.value.payload;
        if (!is_other_object && has_siblings(element.value, &trail)) {
            supply = either_supply(supply, supply_within(element, trail));
        }
    }
    return supply.kind == SUPPLY_NONE ? supply_end(ORIGIN_UNKNOWN) : supply;
}

// The recording tells which element went, if that is all that happened to the container.
static Supply supply_of_removal(Scope *scope, const Node *container, Trail trail) {
    Recording *recording = trail.recording;
    Value value = evaluate(scope, container).value;
    const Moment *now = &recording->moments[recording->moment];
    const Change *only = NULL;
    int count = 0;
    for (int change = now[0].changes; change < now[1].changes; change++) {
        if (value.tag == TAG_OBJECT && recording->changes[change].object == value.payload) {
            only = &recording->changes[change];
            count++;
        }
    }
    return count == 1 && only->kind == EVENT_REMOVE
               ? supply_within(part_at(recording, value, only->index), trail)
               : supply_among_elements(scope, container, trail);
}

typedef struct {
    Trail trail;
    Supply supply;
} Returned;

static void visit_return(Scope *scope, const Node *node, NodeUse use, void *context) {
    (void)use;
    Returned *returned = context;
    if (node->kind == NODE_RETURN) {
        returned->supply =
            either_supply(returned->supply, supply_of(scope, node->first, returned->trail));
    }
}

static Supply supply_of_return(const Scope *scope, Trail trail) {
    enum { MOST_CALLS = 6 };
    if (++trail.calls > MOST_CALLS) {
        return supply_end(ORIGIN_UNKNOWN);
    }
    int moment = trail.recording->moment;
    Returned returned = {trail, NONE};
    Scope callee;
    scope_open(&callee, trail.recording, scope->listing, moment - 1);
    walk_line(&callee, visit_return, &returned);
    recording_seek(trail.recording, moment);
    Supply supply =
        returned.supply.kind == SUPPLY_NONE ? supply_end(ORIGIN_UNKNOWN) : returned.supply;
    supply.return_moment = supply.return_moment > 0 ? supply.return_moment : moment - 1;
    return supply;
}

static bool has_just_returned(const Recording *recording, const Node *call) {
    const Moment *now = &recording->moments[recording->moment];
    return recording->moment > 0 && now->is_resumed &&
           recording->objects[now[-1].frame].caller == now->frame &&
           calls_frame(recording, call, now[-1].frame);
}

static int count_calls(const Scope *scope, Lexeme function) {
    const Listing *listing = scope->listing;
    Range line = listing_line(listing, listing->tokens[scope->token].line);
    int count = 0;
    for (int token = line.min; token <= line.max; token++) {
        count += same_slice(listing->tokens[token].lexeme.text, function.text);
    }
    return count;
}

static Supply supply_of_item(Scope *scope, const Node *items, Trail trail) {
    if (trail.count == 0) {
        return supply_end(ORIGIN_COMPUTED);
    }
    for (const Node *item = items; item; item = item->next) {
        if (is_node(item, NODE_UNARY, "... *")) {
            return supply_end(ORIGIN_UNKNOWN);
        }
    }
    const Node *item = node_at(items, trail.parts[--trail.count]);
    trail.sibling_count = 0;
    return item ? supply_of(scope, item, trail) : supply_end(ORIGIN_UNKNOWN);
}

static Supply supply_of_call(Scope *scope, const Node *call, Trail trail) {
    const Node *container = receiver_of(call);
    if (is_lexeme(call->word, "heappop") && call->second) {
        return supply_among_elements(scope, call->second, trail);
    }
    if (container && is_one_of(call->word, "pop popleft poll pollFirst pollLast shift removeFirst "
                                           "removeLast")) {
        return supply_of_removal(scope, container, trail);
    }
    if (container && is_one_of(call->word, "top peek peekFirst peekLast getFirst getLast")) {
        return supply_among_elements(scope, container, trail);
    }
    if (is_one_of(call->word, "make_pair make_tuple asList")) {
        return supply_of_item(scope, call->second, trail);
    }
    if (is_one_of(call->word, "min max") && call->second && node_count(call->second) == 2) {
        return either_supply(supply_of(scope, call->second, trail),
                             supply_of(scope, call->second->next, trail));
    }
    if (is_one_of(call->word, "len size length abs sum count")) {
        return supply_end(ORIGIN_COMPUTED);
    }
    return supply_within(evaluate(scope, call), trail);
}

// Each element is the same expression, whose variables are not those that were recorded.
static Supply supply_of_repeated(Scope *scope, const Node *element, Trail trail) {
    int changed_count = scope->changed_count;
    scope->changed_count = SCOPE_MAX_CHANGED + 1;
    trail.count--;
    trail.calls = INT16_MAX;
    Supply supply = supply_of(scope, element, trail);
    scope->changed_count = changed_count;
    return supply;
}

static Supply supply_of_operator(Scope *scope, const Node *node, Trail trail) {
    bool repeats = is_node(node, NODE_BINARY, "*") && node->first->kind == NODE_DISPLAY &&
                   node_count(node->first->first) == 1;
    if (trail.count > 0 && repeats) {
        trail.count--;
        return supply_of(scope, node->first->first, trail);
    }
    bool is_constant = node->kind == NODE_LITERAL ||
                       (is_node(node, NODE_UNARY, "-") && node->first->kind == NODE_LITERAL);
    bool passes_on = is_node(node, NODE_BINARY, "|| or ?? && and") || node->kind == NODE_POSTFIX ||
                     is_node(node, NODE_UNARY, "* int long");
    if (!is_constant && (trail.count > 0 || passes_on)) {
        return supply_end(ORIGIN_UNKNOWN);
    }
    Value value = evaluate(scope, node).value;
    if (value.tag == trail.value.tag && !equal_values(trail.recording, value, trail.value)) {
        return NONE;
    }
    return supply_end(is_constant ? ORIGIN_CONSTANT : ORIGIN_COMPUTED);
}

Supply supply_of(Scope *scope, const Node *node, Trail trail) {
    if (node->kind == NODE_CALL && has_just_returned(trail.recording, node)) {
        return count_calls(scope, node->word) == 1 ? supply_of_return(scope, trail)
                                                   : supply_end(ORIGIN_UNKNOWN);
    }
    if (reads_input(node)) {
        return supply_end(ORIGIN_INPUT);
    }
    if (copied_operand(node)) {
        return trail.count > 0 ? supply_of(scope, copied_operand(node), trail)
                               : supply_end(ORIGIN_COMPUTED);
    }
    switch (node->kind) {
    case NODE_NAME:
    case NODE_INDEX:
    case NODE_MEMBER:
        return supply_within(evaluate(scope, node), trail);
    case NODE_CALL:
        return supply_of_call(scope, node, trail);
    case NODE_DISPLAY:
        return supply_of_item(scope, node->first, trail);
    case NODE_NEW_ARRAY:
        return supply_end(ORIGIN_CONSTANT);
    case NODE_COMPREHENSION:
        return trail.count > 0 ? supply_of_repeated(scope, node->first, trail)
                               : supply_end(ORIGIN_COMPUTED);
    case NODE_ASSIGN:
        return is_one_of(node->word, "= :=") ? supply_of(scope, node->second, trail)
                                             : supply_end(ORIGIN_COMPUTED);
    case NODE_CONDITIONAL: {
        Truth truth = truth_of(scope, node->first);
        return either_supply(truth == TRUTH_NO ? NONE : supply_of(scope, node->second, trail),
                             truth == TRUTH_YES ? NONE : supply_of(scope, node->third, trail));
    }
    case NODE_LITERAL:
    case NODE_UNARY:
    case NODE_BINARY:
    case NODE_PREFIX:
    case NODE_POSTFIX:
        return supply_of_operator(scope, node, trail);
    default:
        return supply_end(ORIGIN_UNKNOWN);
    }
}
