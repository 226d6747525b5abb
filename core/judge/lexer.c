#include "judge/lexer.h"

#include <string.h>

static bool starts_with(Slice slice, const char *prefix) {
    return slice.length >= strlen(prefix) && memcmp(slice.data, prefix, strlen(prefix)) == 0;
}

// Returns what precedes `closer`. A string that is left open ends with its line.
static Slice take_through(Lexer *lexer, const char *closer, bool is_string) {
    const char *start = lexer->rest.data;
    while (lexer->rest.length > 0 && !starts_with(lexer->rest, closer) &&
           !(is_string && strlen(closer) == 1 && lexer->rest.data[0] == '\n')) {
        slice_take(&lexer->rest, is_string && lexer->rest.data[0] == '\\' ? 2 : 1);
    }
    Slice inside = {start, (size_t)(lexer->rest.data - start)};
    slice_take(&lexer->rest, strlen(closer));
    return inside;
}

static bool is_word_byte(char byte) {
    return (byte & 0x80) || byte == '_' || byte == '$' || (byte >= '0' && byte <= '9') ||
           ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
}

static void skip_blanks_and_comments(Lexer *lexer) {
    bool is_python = lexer->language == LANGUAGE_PYTHON;
    while (lexer->rest.length > 0) {
        if (starts_with(lexer->rest, is_python ? "#" : "//")) {
            take_through(lexer, "\n", false);
        } else if (!is_python && starts_with(lexer->rest, "/*")) {
            slice_take(&lexer->rest, 2);
            take_through(lexer, "*/", false);
        } else if ((unsigned char)lexer->rest.data[0] <= ' ') {
            slice_take(&lexer->rest, 1);
        } else {
            return;
        }
    }
}

Lexeme next_lexeme(Lexer *lexer) {
    static const char *const quotes[] = {"\"\"\"", "'''", "\"", "'", "`"};
    skip_blanks_and_comments(lexer);
    for (int index = 0; index < COUNT_OF(quotes); index++) {
        if (starts_with(lexer->rest, quotes[index])) {
            slice_take(&lexer->rest, strlen(quotes[index]));
            return (Lexeme){LEXEME_STRING, take_through(lexer, quotes[index], true)};
        }
    }
    size_t length = 0;
    while (length < lexer->rest.length && is_word_byte(lexer->rest.data[length])) {
        length++;
    }
    LexemeKind kind = lexer->rest.length > 0 ? LEXEME_MARK : LEXEME_END;
    return (Lexeme){length > 0 ? LEXEME_WORD : kind,
                    slice_take(&lexer->rest, length > 0 ? length : 1)};
}

bool is_lexeme(Lexeme lexeme, const char *text) {
    return lexeme.kind != LEXEME_STRING && slice_equals(lexeme.text, text);
}

unsigned place_among(Lexeme lexeme, const char *words) {
    Slice rest = slice_of(words);
    for (unsigned bit = 1; lexeme.kind == LEXEME_WORD && rest.length > 0; bit <<= 1) {
        Slice word = slice_cut(&rest, ' ');
        if (word.length == lexeme.text.length &&
            memcmp(word.data, lexeme.text.data, word.length) == 0) {
            return bit;
        }
    }
    return 0;
}

int line_of_lexeme(Slice code, Lexeme lexeme) {
    int line = 1;
    for (const char *at = code.data; at < lexeme.text.data; at++) {
        line += *at == '\n';
    }
    return line;
}
