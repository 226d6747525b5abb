#include "debugger/listing.h"

bool is_one_of(Lexeme lexeme, const char *choices) {
    for (Slice rest = slice_of(choices); lexeme.kind != LEXEME_STRING && rest.length > 0;) {
        if (same_slice(slice_cut(&rest, ' '), lexeme.text)) {
            return true;
        }
    }
    return false;
}

static Lexeme next_joined(Lexer *lexer) {
    static const char common[] = "== != <= >= += -= *= /= %= &= |= ^= << >> <<= >>= ->";
    const char *own = lexer->language == LANGUAGE_PYTHON
                          ? "// //= ** **= :="
                          : "++ -- && || :: === !== => >>> .. ... ?. ??";
    Lexeme lexeme = next_lexeme(lexer);
    while (lexeme.kind == LEXEME_MARK && lexer->rest.length > 0) {
        Lexeme longer = {LEXEME_MARK, {lexeme.text.data, lexeme.text.length + 1}};
        if (!is_one_of(longer, common) && !is_one_of(longer, own)) {
            break;
        }
        lexeme = longer;
        slice_take(&lexer->rest, 1);
    }
    return lexeme;
}

static bool joins_lines(Language language, Lexeme before, Lexeme after) {
    return language != LANGUAGE_PYTHON &&
           (is_one_of(before, "&& || ? = += -= + - * / % , . == != << |") ||
            is_one_of(after, "&& || ? : = + - / % , . == != << |"));
}

// Outside Python, a brace within brackets holds statements again, as a callback's body does.
static void mark_line_starts(Listing *listing) {
    enum { MOST_OPEN = 64 };
    bool is_block[MOST_OPEN] = {true};
    int open = 0;
    for (int index = 0; index < listing->count; index++) {
        ListingToken *token = &listing->tokens[index];
        token->starts_line =
            index == 0 || (token->starts_line && is_block[smaller(open, MOST_OPEN - 1)] &&
                           !joins_lines(listing->language, token[-1].lexeme, token->lexeme));
        if (is_one_of(token->lexeme, "( [ {")) {
            is_block[smaller(++open, MOST_OPEN - 1)] =
                listing->language != LANGUAGE_PYTHON && is_lexeme(token->lexeme, "{") &&
                !(index > 0 && is_one_of(token[-1].lexeme, "= ] ( ,"));
        } else if (is_one_of(token->lexeme, ") ] }")) {
            open = larger(0, open - 1);
        }
    }
}

void listing_open(Listing *listing, Slice code, Language language) {
    enum { MOST_TOKENS = 200000 };
    text_set(&listing->code, code);
    listing->language = language;
    listing->count = 0;
    Lexer lexer = {text_slice(&listing->code), language};
    const char *counted = listing->code.data;
    const char *line_start = counted;
    ListingToken token = {.line = 1, .indent = -1};
    int last_line = 0;
    bool is_continued = false;
    while (listing->count < MOST_TOKENS &&
           (token.lexeme = next_joined(&lexer)).kind != LEXEME_END) {
        for (; counted < token.lexeme.text.data; counted++) {
            if (*counted == '\n') {
                token.line++;
                token.indent = -1;
                line_start = counted + 1;
            }
        }
        token.indent = token.indent < 0 ? (int)(counted - line_start) : token.indent;
        token.starts_line = !is_continued && token.line > last_line;
        last_line = token.line;
        is_continued = is_lexeme(token.lexeme, "\\");
        listing->tokens = memory_fit(&listing->memory, (size_t)(listing->count + 1) * sizeof token);
        listing->tokens[listing->count] = token;
        listing->count += !is_continued;
    }
    mark_line_starts(listing);
}

void listing_release(Listing *listing) {
    text_release(&listing->code);
    memory_release(&listing->memory);
    *listing = (Listing){0};
}

Range listing_line(const Listing *listing, int line) {
    int first = 0;
    for (int high = listing->count; first < high;) {
        int middle = (first + high) / 2;
        if (listing->tokens[middle].line < line) {
            first = middle + 1;
        } else {
            high = middle;
        }
    }
    if (first == listing->count || listing->tokens[first].line != line) {
        return RANGE(0, -1);
    }
    Range range = {first, first};
    while (!listing->tokens[range.min].starts_line) {
        range.min--;
    }
    while (range.max + 1 < listing->count && !listing->tokens[range.max + 1].starts_line) {
        range.max++;
    }
    return range;
}

bool listing_is_under(const Listing *listing, int token, Slice word) {
    int indent = listing->tokens[token].indent;
    for (int index = token - 1; index >= 0 && indent > 0; index--) {
        const ListingToken *above = &listing->tokens[index];
        if (above->indent >= indent) {
            continue;
        }
        if (same_slice(above->lexeme.text, word) && index > 0 &&
            is_one_of(above[-1].lexeme, "def function const let var auto int void")) {
            return true;
        }
        indent = above->starts_line && !is_lexeme(above->lexeme, "{") ? above->indent : indent;
    }
    return false;
}
