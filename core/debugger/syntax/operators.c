// Operators, by their precedence.
#include "debugger/syntax/parser.h"

enum { LEVEL_OR, LEVEL_AND, LEVEL_COMPARISON };

// From the loosest.
static const char *const PYTHON_LEVELS[] = {
    "or", "and", "== != < <= > >= in is not", "|", "^", "&", "<< >>", "+ -", "* / // %", "**"};
static const char *const OTHER_LEVELS[] = {
    "|| ?? or",  "&& and", "|",    "^", "&", "== != === !==", "< <= > >= instanceof",
    "<< >> >>>", "+ -",    "* / %"};
_Static_assert(sizeof PYTHON_LEVELS == sizeof OTHER_LEVELS, "both have as many levels");

// -1 if no binary operator is next.
static int next_level(const LineParser *parser) {
    int level = COUNT_OF(PYTHON_LEVELS) - 1;
    while (level >= 0 &&
           !is_next(parser, (parser->is_python ? PYTHON_LEVELS : OTHER_LEVELS)[level])) {
        level--;
    }
    return level;
}

static Node *parse_binary(LineParser *parser, int loosest);

Node *parse_unary(LineParser *parser) {
    Lexeme word = peek_lexeme(parser);
    if (parser->is_python && take_if(parser, "not")) {
        return add_node(parser,
                        (Node){NODE_UNARY, word, .first = parse_binary(parser, LEVEL_COMPARISON)});
    }
    if (!take_if(parser, "- + ! ~ * & ... ++ -- sizeof typeof")) {
        return parse_operand(parser);
    }
    NodeKind kind = is_one_of(word, "++ --") ? NODE_PREFIX : NODE_UNARY;
    return add_node(parser, (Node){kind, word, .first = parse_unary(parser)});
}

static Node *parse_binary(LineParser *parser, int loosest) {
    Node *left = parse_unary(parser);
    Node *compared = NULL; // Python's a < b < c is a < b and b < c
    for (int level; can_go_on(parser) && (level = next_level(parser)) >= loosest;) {
        bool is_comparison = parser->is_python && level == LEVEL_COMPARISON;
        Node node = {NODE_BINARY, take_lexeme(parser), .first = left};
        if (is_comparison && is_one_of(node.word, "is not")) {
            take_if(parser, "not in");
        }
        node.second = parse_binary(parser, level + 1);
        if (is_comparison && compared) {
            node.first = compared;
            left = add_node(parser, (Node){NODE_BINARY,
                                           {LEXEME_WORD, slice_of("and")},
                                           .first = left,
                                           .second = add_node(parser, node)});
        } else {
            left = add_node(parser, node);
        }
        compared = is_comparison ? node.second : NULL;
    }
    return left;
}

Node *parse_disjunction(LineParser *parser) {
    return parse_binary(parser, LEVEL_OR);
}

Node *parse_value(LineParser *parser) {
    Node *left = parse_disjunction(parser);
    Node node = {NODE_CONDITIONAL, peek_lexeme(parser), .first = left};
    if (parser->is_python && take_if(parser, "if")) {
        node.first = parse_disjunction(parser);
        node.second = left;
        take_if(parser, "else");
        node.third = parse_value(parser);
    } else if (take_if(parser, "?")) {
        node.second = parse_value(parser);
        take_if(parser, ":");
        node.third = parse_value(parser);
    } else if (take_if(parser, parser->is_python ? ":=" : "= += -= *= /= %= &= |= ^= <<= >>=")) {
        node.kind = NODE_ASSIGN;
        // In `Type *name = value`, the declaration has been read as a product.
        node.first = is_node(left, NODE_BINARY, "* &") ? left->second : left;
        parser->open_values++;
        node.second = parse_value(parser);
        parser->open_values--;
    } else {
        return left;
    }
    return add_node(parser, node);
}

Node *parse_bare_tuple(LineParser *parser, Node *parse_item(LineParser *)) {
    Node *first = parse_item(parser);
    if (!parser->is_python || !is_next(parser, ",")) {
        return first;
    }
    for (Node *last = first; take_if(parser, ",") && can_go_on(parser) && !is_next(parser, "= in");
         last = last->next) {
        last->next = parse_item(parser);
    }
    return add_node(parser, (Node){NODE_DISPLAY, .first = first});
}
