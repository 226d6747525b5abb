// The ways in which the languages spell a whole copy, reading input, and a constructor.
#include "debugger/origin/supply.h"

static bool is_copy_of_variable(const Node *node, const Node *variable) {
    while (node && node->kind != NODE_NAME) {
        node = copied_operand(node);
    }
    return node && variable && variable->kind == NODE_NAME &&
           same_slice(node->word.text, variable->word.text);
}

static const Node *copied_by_call(const Node *call) {
    const Node *argument = call->second;
    int count = node_count(argument);
    if (count == 0) {
        return is_one_of(call->word, "clone copy slice") ? receiver_of(call) : NULL;
    }
    if (count == 1 && argument->kind == NODE_LAMBDA) {
        bool copies =
            is_lexeme(call->word, "map") && is_copy_of_variable(argument->first, argument->second);
        return copies ? receiver_of(call) : NULL;
    }
    const char *functions = count > 1 ? "copyOf"
                                      : "deepcopy copy list tuple deque structuredClone from parse "
                                        "stringify move ArrayList ArrayDeque LinkedList";
    return is_one_of(call->word, functions) ? argument : NULL;
}

const Node *copied_operand(const Node *node) {
    switch (node->kind) {
    case NODE_SLICE:
        return node->second ? NULL : node->first;
    case NODE_CALL:
        return copied_by_call(node);
    case NODE_DISPLAY:
        return is_node(node->first, NODE_UNARY, "... *") && !node->first->next ? node->first->first
                                                                               : NULL;
    case NODE_COMPREHENSION:
        return is_copy_of_variable(node->first, node->second) ? node->third : NULL;
    default:
        return NULL;
    }
}

bool reads_input(const Node *node) {
    if (node->kind == NODE_COMPREHENSION) {
        return reads_input(node->first);
    }
    if (node->kind != NODE_CALL) {
        return false;
    }
    if (is_one_of(node->word, "input read readline readLine nextInt nextToken readFileSync")) {
        return true;
    }
    // Only what converts or cuts up the text may stand around the read.
    const Node *last = node_at(node->second, node_count(node->second) - 1);
    return is_one_of(node->word, "int list tuple map split strip rstrip trim parseInt Number") &&
           ((last && reads_input(last)) || (receiver_of(node) && reads_input(receiver_of(node))));
}

bool calls_frame(const Recording *recording, const Node *call, int frame) {
    Slice whole = recording_text(recording, recording->objects[frame].name);
    size_t start = whole.length;
    while (start > 0 && whole.data[start - 1] != '.' && whole.data[start - 1] != ':') {
        start--;
    }
    Lexeme name = {LEXEME_WORD, {whole.data + start, whole.length - start}};
    if (is_one_of(name, "__init__ <init> constructor")) {
        return call->first->kind == NODE_NAME && call->word.text.length > 0 &&
               within(call->word.text.data[0], RANGE('A', 'Z'));
    }
    return same_slice(name.text, call->word.text);
}
