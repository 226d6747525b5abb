#include "judge/code.h"

#include <string.h>

typedef enum { LEXEME_END, LEXEME_WORD, LEXEME_STRING, LEXEME_MARK } LexemeKind;

typedef struct {
    LexemeKind kind;
    Slice text; // of a string, without its quotes
} Lexeme;

typedef struct {
    Slice rest;
    Language language;
} Lexer;

static bool starts_with(Slice slice, const char *prefix) {
    return slice.length >= strlen(prefix) && memcmp(slice.data, prefix, strlen(prefix)) == 0;
}

static bool ends_with(Slice slice, const char *suffix) {
    size_t length = strlen(suffix);
    return slice.length >= length &&
           memcmp(slice.data + slice.length - length, suffix, length) == 0;
}

static Slice take(Lexer *lexer, size_t count) {
    count = count < lexer->rest.length ? count : lexer->rest.length;
    Slice taken = {lexer->rest.data, count};
    lexer->rest = (Slice){taken.data + count, lexer->rest.length - count};
    return taken;
}

// Returns what precedes `closer`. A string that is left open ends with its line.
static Slice take_through(Lexer *lexer, const char *closer, bool is_string) {
    const char *start = lexer->rest.data;
    while (lexer->rest.length > 0 && !starts_with(lexer->rest, closer) &&
           !(is_string && strlen(closer) == 1 && lexer->rest.data[0] == '\n')) {
        take(lexer, is_string && lexer->rest.data[0] == '\\' ? 2 : 1);
    }
    Slice inside = {start, (size_t)(lexer->rest.data - start)};
    take(lexer, strlen(closer));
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
            take(lexer, 2);
            take_through(lexer, "*/", false);
        } else if ((unsigned char)lexer->rest.data[0] <= ' ') {
            take(lexer, 1);
        } else {
            return;
        }
    }
}

static Lexeme next_lexeme(Lexer *lexer) {
    static const char *const quotes[] = {"\"\"\"", "'''", "\"", "'", "`"};
    skip_blanks_and_comments(lexer);
    for (int index = 0; index < COUNT_OF(quotes); index++) {
        if (starts_with(lexer->rest, quotes[index])) {
            take(lexer, strlen(quotes[index]));
            return (Lexeme){LEXEME_STRING, take_through(lexer, quotes[index], true)};
        }
    }
    size_t length = 0;
    while (length < lexer->rest.length && is_word_byte(lexer->rest.data[length])) {
        length++;
    }
    LexemeKind kind = lexer->rest.length > 0 ? LEXEME_MARK : LEXEME_END;
    return (Lexeme){length > 0 ? LEXEME_WORD : kind, take(lexer, length > 0 ? length : 1)};
}

static bool is_lexeme(Lexeme lexeme, const char *text) {
    return lexeme.kind != LEXEME_STRING && slice_equals(lexeme.text, text);
}

static void add_slice(Text *out, Slice slice) {
    text_add_bytes(out, slice.data, slice.length);
}

// The bit for its place in `words`, which have spaces between them; or 0.
static unsigned place_among(Lexeme lexeme, const char *words) {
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

// How many of the words occur, each counted once: any language may have a variable called input.
static int count_among(Slice code, Language language, const char *words) {
    Lexer lexer = {code, language};
    unsigned found = 0;
    for (Lexeme lexeme; (lexeme = next_lexeme(&lexer)).kind != LEXEME_END;) {
        found |= place_among(lexeme, words);
    }
    return __builtin_popcount(found);
}

// Words count only outside what their own language takes for comments and strings.
Language code_language(Slice code) {
    if (slice_contains(code, "#include")) {
        const char *words = "iostream namespace std cin cout cstdio stdc template class";
        return count_among(code, LANGUAGE_CPP, words) > 0 ? LANGUAGE_CPP : LANGUAGE_C;
    }
    if (count_among(code, LANGUAGE_JAVA, "class void main") == 3) {
        return LANGUAGE_JAVA;
    }
    int python =
        count_among(code, LANGUAGE_PYTHON, "def elif range sys True False None and not print");
    int javascript =
        count_among(code, LANGUAGE_JAVASCRIPT, "require console let var function const process");
    return javascript > python ? LANGUAGE_JAVASCRIPT : LANGUAGE_PYTHON;
}

static void find_redirect(Lexer lexer, CodeFacts *facts) {
    const char *start = lexer.rest.data;
    for (Lexeme lexeme; (lexeme = next_lexeme(&lexer)).kind != LEXEME_END;) {
        facts->is_redirect_guarded |=
            0 != place_among(lexeme, "ifdef ifndef defined platform exists existsSync isfile argv "
                                     "environ env getProperty");
        if (lexeme.kind == LEXEME_STRING && facts->redirect_line == 0 &&
            (ends_with(lexeme.text, ".txt") || ends_with(lexeme.text, ".in"))) {
            Text name = text_over(facts->redirect, sizeof facts->redirect);
            add_slice(&name, lexeme.text);
            facts->redirect_line = 1;
            for (const char *at = start; at < lexeme.text.data; at++) {
                facts->redirect_line += *at == '\n';
            }
        }
    }
}

enum { DEEPEST_CLASS = 8 };

// Where a walk through Java code stands.
typedef struct {
    char package[CODE_MAX_NAME_BYTES];
    int depth;
    Slice classes[DEEPEST_CLASS]; // the one opened at each depth, if any
    bool is_public;
} JavaWalk;

static void read_package(Lexer *lexer, JavaWalk *walk) {
    Text package = text_over(walk->package, sizeof walk->package);
    for (Lexeme part = next_lexeme(lexer); part.kind == LEXEME_WORD; part = next_lexeme(lexer)) {
        add_slice(&package, part.text);
        text_add_char(&package, '.');
        if (!is_lexeme(next_lexeme(lexer), ".")) {
            return;
        }
    }
}

static void name_main_class(const JavaWalk *walk, CodeFacts *facts) {
    Text name = text_over(facts->main_class, sizeof facts->main_class);
    text_add(&name, walk->package);
    for (int depth = 0; depth < smaller(walk->depth, DEEPEST_CLASS); depth++) {
        text_add(&name, depth > 0 ? "$" : "");
        add_slice(&name, walk->classes[depth]);
    }
}

static void open_class(JavaWalk *walk, Slice name, CodeFacts *facts) {
    walk->classes[smaller(walk->depth, DEEPEST_CLASS - 1)] = name;
    if (walk->depth == 0 && walk->is_public) {
        Text file_name = text_over(facts->file_name, sizeof facts->file_name);
        add_slice(&file_name, name);
        text_add(&file_name, ".java");
    }
}

// Of several classes with a main method, the judge would start Main.
static void inspect_java(Lexer lexer, CodeFacts *facts) {
    JavaWalk walk = {.package = ""};
    for (int depth = 0; depth < DEEPEST_CLASS; depth++) {
        walk.classes[depth] = slice_of("");
    }
    bool has_main = false;
    Lexeme last = {LEXEME_END, slice_of("")};
    for (Lexeme lexeme; (lexeme = next_lexeme(&lexer)).kind != LEXEME_END; last = lexeme) {
        bool names_type = is_lexeme(last, "class") || is_lexeme(last, "interface") ||
                          is_lexeme(last, "enum") || is_lexeme(last, "record");
        if (is_lexeme(lexeme, "package") && walk.depth == 0) {
            read_package(&lexer, &walk);
        } else if (names_type && lexeme.kind == LEXEME_WORD) {
            open_class(&walk, lexeme.text, facts);
        } else if (is_lexeme(last, "void") && is_lexeme(lexeme, "main") &&
                   (!has_main || (walk.depth == 1 && slice_equals(walk.classes[0], "Main")))) {
            has_main = true;
            name_main_class(&walk, facts);
        }
        walk.is_public = is_lexeme(lexeme, "public") || (walk.is_public && !is_lexeme(lexeme, "}"));
        walk.depth = larger(walk.depth + is_lexeme(lexeme, "{") - is_lexeme(lexeme, "}"), 0);
    }
}

void code_inspect(Slice code, Language language, CodeFacts *facts) {
    static const char *const file_names[] = {"main.c",    "main.cpp", "main.py",
                                             "Main.java", "main.js",  "main"};
    *facts = (CodeFacts){.main_class = "Main"};
    Text file_name = text_over(facts->file_name, sizeof facts->file_name);
    text_add(&file_name, file_names[language]);
    find_redirect((Lexer){code, language}, facts);
    if (language == LANGUAGE_JAVA) {
        inspect_java((Lexer){code, language}, facts);
    }
}
