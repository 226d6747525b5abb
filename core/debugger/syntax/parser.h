// What the parsers of statements, operators and operands share.
#ifndef SNAKEDICE_LINE_PARSER_H
#define SNAKEDICE_LINE_PARSER_H

#include "debugger/syntax/syntax.h"

typedef struct {
    const ListingToken *at;
    const ListingToken *end;
    Language language;
    bool is_python;
    int open_values; // brackets and assignments, within which a brace starts an initialiser
    Syntax *syntax;
    int node_count; // past the last node, that one is used again and the tree is dropped
} LineParser;

static inline Lexeme peek_lexeme(const LineParser *parser) {
    return parser->at < parser->end ? parser->at->lexeme : (Lexeme){LEXEME_END, {"", 0}};
}

static inline Lexeme take_lexeme(LineParser *parser) {
    Lexeme lexeme = peek_lexeme(parser);
    parser->at += parser->at < parser->end;
    return lexeme;
}

static inline bool is_next(const LineParser *parser, const char *choices) {
    return is_one_of(peek_lexeme(parser), choices);
}

static inline bool take_if(LineParser *parser, const char *choices) {
    bool is_there = is_next(parser, choices);
    parser->at += is_there;
    return is_there;
}

static inline bool can_go_on(const LineParser *parser) {
    return parser->at < parser->end && parser->node_count < SYNTAX_MAX_NODES;
}

static inline Node *add_node(LineParser *parser, Node node) {
    Node *added = &parser->syntax->nodes[smaller(parser->node_count++, SYNTAX_MAX_NODES - 1)];
    *added = node;
    return added;
}

static inline Node *other_node(LineParser *parser) {
    return add_node(parser, (Node){.kind = NODE_OTHER});
}

// None of these returns NULL. Each takes no token if a closing bracket or a separator is next.
Node *parse_operand(LineParser *parser);
Node *parse_unary(LineParser *parser);
Node *parse_disjunction(LineParser *parser);
Node *parse_value(LineParser *parser);

// Python's items with commas between them and no brackets. One alone is itself.
Node *parse_bare_tuple(LineParser *parser, Node *parse_item(LineParser *));

// Passes the bracket that closes the one last taken.
void skip_to_closer(LineParser *parser);

#endif
