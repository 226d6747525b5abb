#include "debugger/access.h"

#include "debugger/walk.h"

#include <string.h>

static bool leads_to(const Node *run, const Node *index) {
    return run->kind == NODE_INDEX && (run == index || leads_to(run->first, index));
}

// Returns false where it stops, at an index that is not known or is one too many.
static bool note_indexes(Scope *scope, const Node *node, const Node *outside, Access *access) {
    if (node->kind != NODE_INDEX) {
        char buffer[ACCESS_MAX_TEXT];
        Text text = text_over(buffer, sizeof buffer);
        write_path(scope, node, &text);
        Value array = evaluate(scope, node).value;
        access->array = array.tag == TAG_OBJECT ? array.payload : NO_OBJECT;
        access->array_text_length = (int)text.length;
        return true;
    }
    Value key = evaluate(scope, node->second).value;
    if (!note_indexes(scope, node->first, outside, access) || key.tag != TAG_INTEGER ||
        access->index_count == ACCESS_MAX_INDEXES) {
        return false;
    }
    access->outside = node == outside ? access->index_count : access->outside;
    access->indexes[access->index_count++] = key.payload;
    return true;
}

static void add_access(Accesses *accesses, const Access *access) {
    for (Access *known = accesses->at; known < accesses->at + accesses->count; known++) {
        if (strcmp(known->text, access->text) == 0 && known->writer == access->writer) {
            known->is_target |= access->is_target;
            known->is_read |= access->is_read;
            known->is_certain |= access->is_certain;
            return;
        }
    }
    if (accesses->count < ACCESS_MAX_COUNT) {
        accesses->at[accesses->count++] = *access;
    }
}

static void visit(Scope *scope, const Node *node, NodeUse use, void *context) {
    bool has_holder = node->kind == NODE_INDEX || node->kind == NODE_MEMBER;
    if (!has_holder && node->kind != NODE_NAME && !is_node(node, NODE_CALL, "front back")) {
        return;
    }
    // What an increment changes is stale only for the rest of its expression.
    bool is_counted = node->kind == NODE_NAME && use.is_target && use.is_read;
    Operand found = is_counted ? variable_named(scope, node->word.text) : evaluate(scope, node);
    if (!found.is_place && has_holder) {
        visit(scope, node->first, (NodeUse){use.is_certain, .is_read = true}, context);
    }
    if (!found.is_place && (node->kind != NODE_NAME || !use.is_target)) {
        return;
    }
    Access access = {found.object,
                     found.index,
                     found.writer,
                     found.value,
                     use.is_target,
                     use.is_read,
                     use.is_certain,
                     .array = NO_OBJECT,
                     .outside = -1,
                     .outside_length = found.outside_length,
                     .goes_on = found.outside && found.outside != node};
    Text text = text_over(access.text, sizeof access.text);
    write_path(scope, node, &text);
    const Node *run = node;
    while (found.outside && !leads_to(run, found.outside) && run->first) {
        run = run->first;
    }
    if (run->kind == NODE_INDEX) {
        note_indexes(scope, run, found.outside, &access);
    }
    if (!text.overflowed) {
        add_access(context, &access);
    }
}

void list_accesses(Recording *recording, const Listing *listing, int moment, Accesses *accesses) {
    Scope scope;
    scope_open(&scope, recording, listing, moment);
    accesses->count = 0;
    walk_line(&scope, visit, accesses);
}
