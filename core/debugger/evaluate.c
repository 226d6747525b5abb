#include "debugger/evaluate.h"

void scope_open(Scope *scope, Recording *recording, const Listing *listing, int moment) {
    enum { MOST_WORK = 20000 };
    recording_seek(recording, moment);
    Range tokens = listing_line(listing, line_of_moment(recording, recording->moment));
    scope->recording = recording;
    scope->listing = listing;
    scope->frame = recording->moments[recording->moment].frame;
    scope->token = tokens.min;
    scope->work_left = MOST_WORK;
    scope->changed_count = 0;
    scope->line = parse_line(&scope->syntax, listing, tokens);
}

static Operand known(Tag tag, int64_t payload) {
    Operand operand = NO_OPERAND;
    if (payload >= INT32_MIN && payload <= INT32_MAX) {
        operand.value = (Value){tag, (int)payload};
    }
    return operand;
}

static Operand known_length(const Scope *scope, Value value) {
    int length = counted_length(scope->recording, value);
    return length < 0 ? NO_OPERAND : known(TAG_INTEGER, length);
}

static bool is_script(const Scope *scope) {
    return scope->listing->language == LANGUAGE_PYTHON ||
           scope->listing->language == LANGUAGE_JAVASCRIPT;
}

static int times_changed(const Scope *scope, Slice name) {
    int count = 0;
    for (int index = 0; index < smaller(scope->changed_count, SCOPE_MAX_CHANGED); index++) {
        count += same_slice(scope->changed[index], name);
    }
    return scope->changed_count > SCOPE_MAX_CHANGED ? scope->changed_count : count;
}

static Operand evaluate_literal(Lexeme word) {
    uint32_t number;
    if (word.kind == LEXEME_STRING) {
        return word.text.length == 1 ? known(TAG_CHARACTER, word.text.data[0]) : NO_OPERAND;
    }
    if (is_one_of(word, "true True false False")) {
        return known(TAG_BOOLEAN, is_one_of(word, "true True"));
    }
    bool is_octal = word.text.length > 1 && word.text.data[0] == '0';
    return !is_octal && slice_to_number(word.text, INT32_MAX, &number) ? known(TAG_INTEGER, number)
                                                                       : NO_OPERAND;
}

// In a script, a string of one character is the same as a character taken from a longer one.
static Value as_scalar(const Scope *scope, Value value) {
    if (value.tag == TAG_STRING && counted_length(scope->recording, value) == 1) {
        return (Value){TAG_CHARACTER, recording_text(scope->recording, value.payload).data[0]};
    }
    return value;
}

static bool is_number(const Scope *scope, Value value) {
    return value.tag == TAG_INTEGER || value.tag == TAG_BOOLEAN ||
           (value.tag == TAG_CHARACTER && !is_script(scope));
}

static Operand divide(const Scope *scope, Lexeme word, int64_t left, int64_t right) {
    if (right == 0) {
        return NO_OPERAND;
    }
    bool is_python = scope->listing->language == LANGUAGE_PYTHON;
    int64_t quotient = left / right - (is_python && left % right != 0 && (left < 0) != (right < 0));
    if (is_lexeme(word, "%")) {
        return known(TAG_INTEGER, left - quotient * right);
    }
    bool is_fraction = is_lexeme(word, "/") && is_script(scope) && (is_python || left % right != 0);
    return is_fraction ? NO_OPERAND : known(TAG_INTEGER, quotient);
}

static Operand calculate(const Scope *scope, Lexeme word, int64_t left, int64_t right) {
    bool can_shift = left >= 0 && right >= 0 && right < 31;
    const struct {
        const char *word;
        int64_t result;
    } results[] = {{"+", left + right},
                   {"-", left - right},
                   {"*", left * right},
                   {"&", left & right},
                   {"|", left | right},
                   {"^", left ^ right},
                   {"<<", can_shift ? left << right : INT64_MAX},
                   {">>", can_shift ? left >> right : INT64_MAX}};
    for (int index = 0; index < COUNT_OF(results); index++) {
        if (is_lexeme(word, results[index].word)) {
            return known(TAG_INTEGER, results[index].result);
        }
    }
    return is_one_of(word, "/ // %") ? divide(scope, word, left, right) : NO_OPERAND;
}

static Operand evaluate_binary(Scope *scope, const Node *node) {
    if (is_one_of(node->word, "&& and || or")) {
        // In a script the result is one of the operands, so only its truth is known.
        return NO_OPERAND;
    }
    Value left = as_scalar(scope, evaluate(scope, node->first).value);
    Value right = as_scalar(scope, evaluate(scope, node->second).value);
    bool are_numbers = is_number(scope, left) && is_number(scope, right);
    if (!is_one_of(node->word, "== === != !== < <= > >=")) {
        return are_numbers ? calculate(scope, node->word, left.payload, right.payload) : NO_OPERAND;
    }
    bool is_strict = is_one_of(node->word, "=== !==");
    if (left.tag == right.tag ? !are_numbers && left.tag != TAG_CHARACTER
                              : !are_numbers || is_strict) {
        return NO_OPERAND;
    }
    const char *holding = left.payload < right.payload   ? "< <= != !=="
                          : left.payload > right.payload ? "> >= != !=="
                                                         : "<= >= == ===";
    return known(TAG_BOOLEAN, is_one_of(node->word, holding));
}

static Operand evaluate_unary(Scope *scope, const Node *node) {
    if (is_one_of(node->word, "! not")) {
        Truth truth = truth_of(scope, node->first);
        return truth == TRUTH_UNKNOWN ? NO_OPERAND : known(TAG_BOOLEAN, truth == TRUTH_NO);
    }
    Value value = evaluate(scope, node->first).value;
    if (!is_number(scope, value) || !is_one_of(node->word, "- + int long")) {
        return NO_OPERAND;
    }
    return known(TAG_INTEGER, is_lexeme(node->word, "-") ? -(int64_t)value.payload : value.payload);
}

// The variable is stale only by this very change.
static Operand evaluate_increment(const Scope *scope, const Node *node) {
    Slice name = node->first->word.text;
    bool is_fresh = node->first->kind == NODE_NAME && times_changed(scope, name) <= 1;
    Value value = is_fresh ? variable_named(scope, name).value : NO_OPERAND.value;
    int64_t step = node->kind == NODE_POSTFIX ? 0 : is_lexeme(node->word, "++") ? 1 : -1;
    return value.tag == TAG_INTEGER ? known(TAG_INTEGER, value.payload + step) : NO_OPERAND;
}

static Operand evaluate_call(Scope *scope, const Node *node) {
    const Node *receiver = receiver_of(node);
    if (!receiver && node_count(node->second) == 1 && is_lexeme(node->word, "len")) {
        return known_length(scope, evaluate(scope, node->second).value);
    }
    Value value = receiver && !node->second ? evaluate(scope, receiver).value : NO_OPERAND.value;
    int length = counted_length(scope->recording, value);
    if (length >= 0 && is_one_of(node->word, "empty isEmpty")) {
        return known(TAG_BOOLEAN, length == 0);
    }
    if (length > 0 && is_one_of(node->word, "front back")) {
        return part_at(scope->recording, value, is_lexeme(node->word, "back") ? length - 1 : 0);
    }
    return is_one_of(node->word, "size length") ? known_length(scope, value) : NO_OPERAND;
}

static Operand evaluate_path(Scope *scope, const Node *node) {
    Operand holder = evaluate(scope, node->first);
    if (holder.outside) {
        return holder;
    }
    if (node->kind == NODE_MEMBER) {
        Operand member = member_named(scope, holder.value, node->word);
        bool is_length = !member.is_place && is_one_of(node->word, "length size");
        return is_length ? known_length(scope, holder.value) : member;
    }
    Operand element = element_keyed(scope, holder, evaluate(scope, node->second).value);
    element.outside = element.is_place && element.writer == NO_CHANGE ? node : NULL;
    return element;
}

Operand evaluate(Scope *scope, const Node *node) {
    switch (--scope->work_left < 0 ? NODE_OTHER : node->kind) {
    case NODE_NAME:
        return times_changed(scope, node->word.text) > 0 ? NO_OPERAND
                                                         : variable_named(scope, node->word.text);
    case NODE_LITERAL:
        return evaluate_literal(node->word);
    case NODE_INDEX:
    case NODE_MEMBER:
        return evaluate_path(scope, node);
    case NODE_CALL:
        return evaluate_call(scope, node);
    case NODE_UNARY:
        return evaluate_unary(scope, node);
    case NODE_PREFIX:
    case NODE_POSTFIX:
        return evaluate_increment(scope, node);
    case NODE_BINARY:
        return evaluate_binary(scope, node);
    case NODE_CONDITIONAL: {
        Truth truth = truth_of(scope, node->first);
        return truth == TRUTH_UNKNOWN
                   ? NO_OPERAND
                   : evaluate(scope, truth == TRUTH_YES ? node->second : node->third);
    }
    default:
        return NO_OPERAND;
    }
}

Truth truth_of(Scope *scope, const Node *node) {
    if (is_node(node, NODE_BINARY, "&& and || or")) {
        Truth deciding = is_one_of(node->word, "&& and") ? TRUTH_NO : TRUTH_YES;
        Truth left = truth_of(scope, node->first);
        Truth right = left == deciding ? left : truth_of(scope, node->second);
        return right == deciding || left != TRUTH_UNKNOWN ? right : TRUTH_UNKNOWN;
    }
    Value value = evaluate(scope, node).value;
    int length = counted_length(scope->recording, value);
    if (length >= 0 && scope->listing->language == LANGUAGE_PYTHON) {
        return length > 0 ? TRUTH_YES : TRUTH_NO;
    }
    if (value.tag != TAG_NONE && !is_number(scope, value)) {
        return TRUTH_UNKNOWN;
    }
    return value.payload != 0 ? TRUTH_YES : TRUTH_NO;
}
