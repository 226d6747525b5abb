#include "debugger/syntax/parser.h"

static Node *parse_statement(LineParser *parser);

// Up to a closing brace, which it takes, or to the end.
static Node *parse_block(LineParser *parser) {
    Node block = {.kind = NODE_BLOCK};
    for (Node **link = &block.first; can_go_on(parser) && !take_if(parser, "}");) {
        const ListingToken *before = parser->at;
        *link = parse_statement(parser);
        link = &(*link)->next;
        parser->at += parser->at == before;
    }
    return add_node(parser, block);
}

static Node *parse_body(LineParser *parser) {
    return parser->is_python ? parse_block(parser) : parse_statement(parser);
}

static Node *parse_python_assignment(LineParser *parser) {
    Node *left = parse_bare_tuple(parser, parse_value);
    Lexeme word = peek_lexeme(parser);
    if (!take_if(parser, "= += -= *= /= //= %= **= &= |= ^= <<= >>=")) {
        return left;
    }
    return add_node(parser, (Node){NODE_ASSIGN, word, .first = left,
                                   .second = parse_python_assignment(parser)});
}

// The sizes in a declaration are no indexes, and one argument of a constructor is a first value.
static Node *as_declared(LineParser *parser, Node *node) {
    if (parser->node_count >= SYNTAX_MAX_NODES) {
        return node;
    }
    if (node->kind == NODE_CALL && node->second && !node->second->next) {
        node->kind = NODE_ASSIGN;
        node->word = (Lexeme){LEXEME_MARK, slice_of("=")};
    }
    if (node->kind != NODE_ASSIGN) {
        return other_node(parser);
    }
    while (node->first->kind == NODE_INDEX || node->first->kind == NODE_UNARY) {
        node->first = node->first->first;
    }
    return node;
}

// Expressions with commas between them, after their type if it is a declaration.
static Node *parse_sequence(LineParser *parser) {
    Node sequence = {.kind = NODE_SEQUENCE};
    bool is_declaration = false;
    while (take_if(parser, "auto const let var static final")) {
        is_declaration = true;
        take_if(parser, "& &&");
    }
    for (Node **link = &sequence.first; can_go_on(parser);) {
        int line = parser->at->line;
        Node *node = parse_value(parser);
        if (peek_lexeme(parser).kind == LEXEME_WORD && parser->at->line == line &&
            node->kind != NODE_ASSIGN && !is_next(parser, "else of in")) {
            is_declaration = true;
            continue;
        }
        // The variable of a for-each loop stays.
        bool is_variable = is_next(parser, ": of");
        if (is_variable && is_node(node, NODE_BINARY, "* &")) {
            node = add_node(parser, *node->second);
        }
        *link = is_declaration && !is_variable ? as_declared(parser, node) : node;
        link = &(*link)->next;
        if (!take_if(parser, ",")) {
            break;
        }
    }
    return add_node(parser, sequence);
}

static Node *parse_if(LineParser *parser) {
    Node node = {.kind = NODE_IF};
    bool has_brackets = !parser->is_python && take_if(parser, "(");
    node.first = parse_value(parser);
    if (!take_if(parser, has_brackets ? ")" : ":")) {
        node.first = other_node(parser);
        skip_to_closer(parser);
    }
    node.second = parse_body(parser);
    node.third = take_if(parser, "else") ? parse_statement(parser) : NULL;
    return add_node(parser, node);
}

static Node *parse_for_each(LineParser *parser, Node *variable) {
    Node node = {NODE_FOR_EACH, .first = variable ? variable : other_node(parser)};
    node.second = parse_bare_tuple(parser, parse_value);
    take_if(parser, ": )");
    node.third = parse_body(parser);
    return add_node(parser, node);
}

static Node *parse_for(LineParser *parser) {
    if (parser->is_python) {
        Node *variable = parse_bare_tuple(parser, parse_operand);
        take_if(parser, "in");
        return parse_for_each(parser, variable);
    }
    take_if(parser, "(");
    Node *start = parse_sequence(parser);
    if (take_if(parser, ": of")) {
        return parse_for_each(parser, start->first);
    }
    take_if(parser, ";");
    Node test = {NODE_IF, .first = parse_value(parser)};
    take_if(parser, ";");
    Node *update = parse_sequence(parser);
    skip_to_closer(parser);
    test.second = parse_body(parser);
    start->next = add_node(parser, test);
    start->next->next = update;
    return add_node(parser, (Node){NODE_BLOCK, .first = start});
}

static Node *parse_statement(LineParser *parser) {
    while (take_if(parser, "else do try :")) {
    }
    if (!parser->is_python && take_if(parser, "{")) {
        return parse_block(parser);
    }
    if (take_if(parser, "if elif while")) {
        return parse_if(parser);
    }
    if (take_if(parser, "for")) {
        return parse_for(parser);
    }
    Node *node;
    if (take_if(parser, "return")) {
        node =
            add_node(parser, (Node){NODE_RETURN, .first = parse_bare_tuple(parser, parse_value)});
    } else {
        node = parser->is_python ? parse_python_assignment(parser) : parse_sequence(parser);
    }
    take_if(parser, ";");
    return node;
}

const Node *parse_line(Syntax *syntax, const Listing *listing, Range tokens) {
    static const Node empty = {.kind = NODE_BLOCK};
    if (tokens.max < tokens.min || tokens.max - tokens.min >= SYNTAX_MAX_TOKENS) {
        return &empty;
    }
    LineParser parser = {listing->tokens + tokens.min, listing->tokens + tokens.max + 1,
                         listing->language, listing->language == LANGUAGE_PYTHON, .syntax = syntax};
    while (take_if(&parser, "}")) {
    }
    const Node *block = parse_block(&parser);
    return parser.node_count < SYNTAX_MAX_NODES ? block : &empty;
}
