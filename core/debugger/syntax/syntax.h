// One line of a student's program as a tree, in any of the languages. It knows the forms that move
// values about, and the rest is NODE_OTHER. Nothing is run from it, so it need not know more.
#ifndef SNAKEDICE_SYNTAX_H
#define SNAKEDICE_SYNTAX_H

#include "debugger/listing.h"

// Each comment names `first`, `second` and `third`. A list is linked by `next`.
typedef enum {
    NODE_OTHER,
    NODE_NAME,
    NODE_LITERAL,
    NODE_NEW_ARRAY,
    NODE_INDEX,         // array, index; also get(i), at(i) and charAt(i)
    NODE_SLICE,         // array, a bound if it has any
    NODE_MEMBER,        // object
    NODE_CALL,          // function, list of arguments
    NODE_UNARY,         // operand
    NODE_PREFIX,        // operand of ++ or --
    NODE_POSTFIX,       // likewise
    NODE_BINARY,        // left, right
    NODE_CONDITIONAL,   // condition, value if so, value if not
    NODE_DISPLAY,       // list of items: a tuple, a list or an initialiser
    NODE_COMPREHENSION, // element, variable, iterable; the variable is NULL if it has more clauses
    NODE_LAMBDA,        // body, parameters
    NODE_ASSIGN,        // target, value; also set(i, v) and put(k, v)
    NODE_RETURN,        // value
    // The rest hold statements.
    NODE_IF,       // condition, statement if so, statement if not; also a loop's test
    NODE_FOR_EACH, // variable, iterable, statement
    NODE_SEQUENCE, // list of expressions, which are one statement
    NODE_BLOCK     // list of statements
} NodeKind;

typedef struct Node {
    NodeKind kind;
    Lexeme word; // a name, a literal, an operator or a member
    bool is_arrow;
    struct Node *first;
    struct Node *second;
    struct Node *third;
    struct Node *next;
} Node;

enum { SYNTAX_MAX_TOKENS = 400, SYNTAX_MAX_NODES = 500 };

typedef struct {
    Node nodes[SYNTAX_MAX_NODES];
} Syntax;

// A block, which is empty if the line is too long.
const Node *parse_line(Syntax *syntax, const Listing *listing, Range tokens);

static inline int node_count(const Node *list) {
    int count = 0;
    for (; list; list = list->next) {
        count++;
    }
    return count;
}

// NULL if the list is shorter.
static inline const Node *node_at(const Node *list, int index) {
    for (; list && index > 0; index--) {
        list = list->next;
    }
    return list;
}

static inline bool is_node(const Node *node, NodeKind kind, const char *words) {
    return node && node->kind == kind && is_one_of(node->word, words);
}

// Whether it is `cin >> a >> b`, whose right side is a target.
static inline bool is_stream_input(const Node *node) {
    return is_node(node, NODE_BINARY, ">>") &&
           (is_node(node->first, NODE_NAME, "cin") || is_stream_input(node->first));
}

// The object whose method a call names, or NULL. A call's own word is its function's.
static inline const Node *receiver_of(const Node *call) {
    return call->first->kind == NODE_MEMBER ? call->first->first : NULL;
}

#endif
