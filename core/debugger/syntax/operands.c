// Names, literals and brackets, with the indexes, members and calls that follow them.
#include "debugger/syntax/parser.h"

void skip_to_closer(LineParser *parser) {
    for (int open = 1; open > 0 && parser->at < parser->end; parser->at++) {
        open += is_next(parser, "( [ {") - is_next(parser, ") ] }");
    }
}

static void skip_type_arguments(LineParser *parser) {
    bool has_them = parser->language == LANGUAGE_CPP || parser->language == LANGUAGE_JAVA;
    if (!has_them || !is_next(parser, "<")) {
        return;
    }
    int open = 0;
    for (const ListingToken *at = parser->at; at < parser->end; at++) {
        if (is_lexeme(at->lexeme, "<")) {
            open++;
        } else if (is_one_of(at->lexeme, "> >> >>>")) {
            open -= (int)at->lexeme.text.length;
        } else if (at->lexeme.kind != LEXEME_WORD && !is_one_of(at->lexeme, ", :: . [ ] * ?")) {
            return;
        }
        if (open <= 0) {
            parser->at = open == 0 ? at + 1 : parser->at;
            return;
        }
    }
}

static Node *parse_comprehension(LineParser *parser, Node *element) {
    Node node = {NODE_COMPREHENSION, .first = element};
    node.second = parse_bare_tuple(parser, parse_operand);
    take_if(parser, "in");
    node.third = parse_disjunction(parser);
    node.second = is_next(parser, ") ] }") ? node.second : NULL;
    return add_node(parser, node);
}

// Anything but a plain expression, such as a parameter with its type, is NODE_OTHER.
static Node *parse_item(LineParser *parser) {
    Node *item = parse_value(parser);
    if (parser->language == LANGUAGE_JAVASCRIPT && take_if(parser, ":")) {
        item = parse_value(parser);
    }
    if (parser->is_python && take_if(parser, "for")) {
        return parse_comprehension(parser, item);
    }
    bool is_plain = is_next(parser, ", ) ] }");
    while (parser->at < parser->end && !is_next(parser, ", ) ] }")) {
        if (is_one_of(take_lexeme(parser), "( [ {")) {
            skip_to_closer(parser);
        }
    }
    return is_plain ? item : other_node(parser);
}

// Takes the closing bracket too.
static Node *parse_items(LineParser *parser) {
    Node *list = NULL;
    parser->open_values++;
    for (Node **link = &list; can_go_on(parser) && !is_next(parser, ") ] }");) {
        *link = parse_item(parser);
        link = &(*link)->next;
        if (!take_if(parser, ",")) {
            break;
        }
    }
    parser->open_values--;
    skip_to_closer(parser);
    return list;
}

static Node *parse_brackets(LineParser *parser, Lexeme opener) {
    Node *items = parse_items(parser);
    bool is_single = items && !items->next && !is_lexeme(parser->at[-2].lexeme, ",");
    if (is_single && is_node(items, NODE_NAME, "int long char short") && !parser->is_python) {
        return add_node(parser, (Node){NODE_UNARY, items->word, .first = parse_unary(parser)});
    }
    if (is_single && (is_lexeme(opener, "(") || items->kind == NODE_COMPREHENSION)) {
        return items;
    }
    bool is_unordered = parser->is_python && is_lexeme(opener, "{");
    return is_unordered ? other_node(parser)
                        : add_node(parser, (Node){NODE_DISPLAY, opener, .first = items});
}

static Node *parse_name(LineParser *parser, Lexeme word) {
    skip_type_arguments(parser);
    while (take_if(parser, "::")) {
        word = take_lexeme(parser);
        skip_type_arguments(parser);
    }
    return add_node(parser, (Node){NODE_NAME, .word = word});
}

static Node *parse_new(LineParser *parser) {
    Node *type = parse_name(parser, take_lexeme(parser));
    while (take_if(parser, "[")) {
        skip_to_closer(parser);
        type->kind = NODE_NEW_ARRAY;
    }
    return type;
}

static Node *parse_lambda(LineParser *parser, Node *parameters) {
    Node node = {NODE_LAMBDA, .second = parameters};
    if (take_if(parser, "{")) {
        skip_to_closer(parser);
    } else {
        node.first = parse_value(parser);
    }
    return add_node(parser, node);
}

static Node *parse_primary(LineParser *parser) {
    if (!can_go_on(parser) || is_next(parser, ") ] } , ; :")) {
        return other_node(parser);
    }
    Lexeme word = take_lexeme(parser);
    if (word.kind == LEXEME_STRING || (word.text.data[0] >= '0' && word.text.data[0] <= '9') ||
        is_one_of(word, "true false True False None null NULL nullptr")) {
        return add_node(parser, (Node){NODE_LITERAL, .word = word});
    }
    if (word.kind == LEXEME_MARK) {
        return is_one_of(word, "( [ {") ? parse_brackets(parser, word) : other_node(parser);
    }
    if (parser->is_python && is_lexeme(word, "lambda")) {
        while (parser->at < parser->end && !is_lexeme(take_lexeme(parser), ":")) {
        }
        return parse_lambda(parser, NULL);
    }
    bool is_new = !parser->is_python && parser->language != LANGUAGE_C && is_lexeme(word, "new");
    return is_new ? parse_new(parser) : parse_name(parser, word);
}

static Node *parse_index(LineParser *parser, Node *array, Lexeme opener) {
    Node node = {NODE_INDEX, opener, .first = array};
    if (take_if(parser, "]")) {
        return other_node(parser);
    }
    node.second = is_next(parser, ":") ? NULL : parse_value(parser);
    if (take_if(parser, ":")) {
        node.kind = NODE_SLICE;
        node.second = is_next(parser, "]") ? node.second : other_node(parser);
    } else if (!is_next(parser, "]")) {
        node.second = other_node(parser);
    }
    skip_to_closer(parser);
    return add_node(parser, node);
}

static Node *parse_call(LineParser *parser, Node *function) {
    Node *arguments = parse_items(parser);
    int count = parser->node_count < SYNTAX_MAX_NODES ? node_count(arguments) : 0;
    bool writes = count == 2 && is_node(function, NODE_MEMBER, "set put");
    if (!writes && !(count == 1 && is_node(function, NODE_MEMBER, "get at charAt"))) {
        return add_node(parser,
                        (Node){NODE_CALL, function->word, .first = function, .second = arguments});
    }
    Lexeme method = writes ? (Lexeme){LEXEME_WORD, slice_of("get")} : function->word;
    Node *element =
        add_node(parser, (Node){NODE_INDEX, method, .first = function->first, .second = arguments});
    Node assignment = {
        NODE_ASSIGN, {LEXEME_MARK, slice_of("=")}, .first = element, .second = arguments->next};
    return writes ? add_node(parser, assignment) : element;
}

Node *parse_operand(LineParser *parser) {
    bool has_pointers = parser->language == LANGUAGE_C || parser->language == LANGUAGE_CPP;
    Node *node = parse_primary(parser);
    while (can_go_on(parser)) {
        Lexeme word = peek_lexeme(parser);
        if (take_if(parser, "[")) {
            node = parse_index(parser, node, word);
        } else if (take_if(parser, "(")) {
            node = parse_call(parser, node);
        } else if (take_if(parser, has_pointers ? ". ->" : ".")) {
            node = add_node(parser, (Node){NODE_MEMBER, take_lexeme(parser), is_lexeme(word, "->"),
                                           .first = node});
        } else if (take_if(parser, "++ --")) {
            node = add_node(parser, (Node){NODE_POSTFIX, word, .first = node});
        } else if (!parser->is_python && take_if(parser, "=> ->")) {
            node = parse_lambda(parser, node);
        } else if (!parser->is_python && parser->open_values > 0 && take_if(parser, "{")) {
            // After a type it is an initialiser, and after parameters a function's body.
            bool is_body = node->kind == NODE_CALL;
            node = parse_brackets(parser, word);
            node->kind = is_body ? NODE_OTHER : node->kind;
        } else {
            break;
        }
    }
    return node;
}
