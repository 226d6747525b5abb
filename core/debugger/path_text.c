// Writes a path with its indexes filled in.
#include "debugger/evaluate.h"

static void write_key(Scope *scope, const Node *node, Text *text) {
    Value key = evaluate(scope, node).value;
    if (key.tag == TAG_INTEGER) {
        text_add_int(text, key.payload);
    } else if (key.tag == TAG_STRING) {
        text_add_char(text, '"');
        text_add(text, recording_text(scope->recording, key.payload).data);
        text_add_char(text, '"');
    } else {
        text_add(text, "…");
    }
}

void write_path(Scope *scope, const Node *node, Text *text) {
    if (node->kind == NODE_CALL) {
        write_path(scope, node->first, text);
        text_add(text, "()");
        return;
    }
    if (node->kind != NODE_NAME && node->kind != NODE_MEMBER && node->kind != NODE_INDEX) {
        text_add(text, "(…)");
        return;
    }
    bool is_bracket = is_lexeme(node->word, "[");
    if (node->kind != NODE_NAME) {
        write_path(scope, node->first, text);
        text_add(text, is_bracket ? "" : node->is_arrow ? "->" : ".");
    }
    text_add_bytes(text, node->word.text.data, node->word.text.length);
    if (node->kind == NODE_INDEX) {
        text_add(text, is_bracket ? "" : "(");
        write_key(scope, node->second, text);
        text_add(text, is_bracket ? "]" : ")");
    }
}
