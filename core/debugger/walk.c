#include "debugger/walk.h"

typedef struct {
    Scope *scope;
    NodeVisitor *visit;
    void *context;
} Walk;

static NodeUse reading(bool is_certain) {
    return (NodeUse){is_certain, .is_read = true};
}

static void mark_changed(Scope *scope, const Node *target) {
    if (target->kind == NODE_DISPLAY) {
        for (const Node *item = target->first; item; item = item->next) {
            mark_changed(scope, item);
        }
    } else if (target->kind == NODE_NAME) {
        scope->changed[smaller(scope->changed_count++, SCOPE_MAX_CHANGED - 1)] = target->word.text;
    } else if (target->first) {
        mark_changed(scope, target->first);
    }
}

// The order within an expression differs by language, so a variable that changes in the middle of
// one is stale in all of it.
static void mark_inner_changes(Scope *scope, const Node *node, bool is_outermost) {
    if (--scope->work_left < 0) {
        return;
    }
    bool changes =
        node->kind == NODE_PREFIX || node->kind == NODE_POSTFIX || node->kind == NODE_ASSIGN;
    if (changes && !is_outermost && node->first->kind == NODE_NAME) {
        mark_changed(scope, node->first);
    }
    const Node *parts[] = {node->first, node->second, node->third};
    int list = node->kind == NODE_DISPLAY ? 0 : node->kind == NODE_CALL ? 1 : -1;
    for (int index = 0; index < COUNT_OF(parts); index++) {
        for (const Node *part = parts[index]; part; part = index == list ? part->next : NULL) {
            mark_inner_changes(scope, part, is_outermost && changes && part->kind == NODE_ASSIGN);
        }
    }
}

static void walk_node(const Walk *walk, const Node *node, NodeUse use);

static void walk_list(const Walk *walk, const Node *list, NodeUse use) {
    for (; list; list = list->next) {
        walk_node(walk, list, use);
    }
}

static void walk_indexes(const Walk *walk, const Node *path, bool is_certain) {
    if (path->kind == NODE_INDEX || path->kind == NODE_MEMBER) {
        walk_indexes(walk, path->first, is_certain);
        if (path->kind == NODE_INDEX) {
            walk_node(walk, path->second, reading(is_certain));
        }
    } else if (path->kind != NODE_NAME) {
        walk_node(walk, path, reading(is_certain));
    }
}

static void walk_if(const Walk *walk, const Node *node, Truth truth, Truth wanted,
                    bool is_certain) {
    if (node && (truth == wanted || truth == TRUTH_UNKNOWN)) {
        walk_node(walk, node, reading(is_certain && truth == wanted));
    }
}

static void walk_binary(const Walk *walk, const Node *node, bool is_certain) {
    walk_node(walk, node->first, reading(is_certain));
    if (is_one_of(node->word, "&& and || or ??")) {
        Truth truth =
            is_lexeme(node->word, "??") ? TRUTH_UNKNOWN : truth_of(walk->scope, node->first);
        walk_if(walk, node->second, truth, is_one_of(node->word, "&& and") ? TRUTH_YES : TRUTH_NO,
                is_certain);
    } else {
        bool is_input = is_stream_input(node);
        walk_node(walk, node->second, (NodeUse){is_certain, is_input, !is_input});
    }
}

// Python's statements on one line are one moment. In the other languages each has its own, and the
// present one may be any of them.
static void walk_block(const Walk *walk, const Node *block, bool is_certain) {
    Scope *scope = walk->scope;
    int changed_before = scope->changed_count;
    for (const Node *statement = block->first; statement; statement = statement->next) {
        bool may_leave = statement->kind == NODE_RETURN ||
                         (statement->kind == NODE_IF &&
                          (statement->third || truth_of(scope, statement->first) != TRUTH_NO));
        if (statement->kind < NODE_IF) {
            mark_inner_changes(scope, statement, true);
        }
        walk_node(walk, statement, reading(is_certain));
        is_certain &= !may_leave;
        if (scope->listing->language != LANGUAGE_PYTHON) {
            scope->changed_count = changed_before;
        }
    }
}

static void walk_statement(const Walk *walk, const Node *node, bool is_certain) {
    Scope *scope = walk->scope;
    if (node->kind == NODE_BLOCK) {
        walk_block(walk, node, is_certain);
    } else if (node->kind == NODE_SEQUENCE) {
        for (const Node *part = node->first; part; part = part->next) {
            mark_inner_changes(scope, part, true);
            walk_node(walk, part, reading(is_certain));
        }
    } else if (node->kind == NODE_FOR_EACH) {
        walk_node(walk, node->second, reading(is_certain));
        if (scope->listing->language == LANGUAGE_PYTHON) {
            mark_changed(scope, node->first);
        }
        walk_node(walk, node->third, reading(false));
    } else {
        mark_inner_changes(scope, node->first, false);
        walk_node(walk, node->first, reading(is_certain));
        Truth truth = truth_of(scope, node->first);
        int changed_before = scope->changed_count;
        walk_if(walk, node->second, truth, TRUTH_YES, is_certain);
        scope->changed_count = changed_before;
        walk_if(walk, node->third, truth, TRUTH_NO, is_certain);
    }
}

static void walk_parts(const Walk *walk, const Node *node, NodeUse use) {
    NodeUse read = reading(use.is_certain);
    switch (node->kind) {
    case NODE_INDEX:
    case NODE_MEMBER:
        walk_indexes(walk, node, use.is_certain);
        break;
    case NODE_CALL:
        if (receiver_of(node)) {
            walk_node(walk, receiver_of(node), read);
        }
        walk_list(walk, node->second, read);
        break;
    case NODE_UNARY:
        if (!is_lexeme(node->word, "sizeof")) {
            read.is_read = !is_lexeme(node->word, "&");
            walk_node(walk, node->first, read);
        }
        break;
    case NODE_PREFIX:
    case NODE_POSTFIX:
        walk_node(walk, node->first, (NodeUse){use.is_certain, true, true});
        break;
    case NODE_BINARY:
        walk_binary(walk, node, use.is_certain);
        break;
    case NODE_CONDITIONAL: {
        Truth truth = truth_of(walk->scope, node->first);
        walk_node(walk, node->first, read);
        walk_if(walk, node->second, truth, TRUTH_YES, use.is_certain);
        walk_if(walk, node->third, truth, TRUTH_NO, use.is_certain);
        break;
    }
    case NODE_DISPLAY:
        walk_list(walk, node->first, use);
        break;
    case NODE_COMPREHENSION:
        walk_node(walk, node->third, read);
        break;
    case NODE_ASSIGN:
        walk_node(walk, node->second, read);
        walk_node(walk, node->first,
                  (NodeUse){use.is_certain, true, !is_one_of(node->word, "= :=")});
        break;
    case NODE_RETURN:
    case NODE_SLICE:
        walk_node(walk, node->first, read);
        break;
    default:
        break;
    }
}

static void walk_node(const Walk *walk, const Node *node, NodeUse use) {
    if (--walk->scope->work_left < 0) {
        return;
    }
    walk->visit(walk->scope, node, use, walk->context);
    if (node->kind >= NODE_IF) {
        walk_statement(walk, node, use.is_certain);
    } else {
        walk_parts(walk, node, use);
    }
    if (node->kind == NODE_ASSIGN) {
        mark_changed(walk->scope, node->first);
    }
}

void walk_line(Scope *scope, NodeVisitor *visit, void *context) {
    walk_node(&(Walk){scope, visit, context}, scope->line, reading(true));
}
