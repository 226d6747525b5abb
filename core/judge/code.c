#include "judge/code.h"

#include "judge/lexer.h"

#include <string.h>

static bool ends_with(Slice slice, const char *suffix) {
    size_t length = strlen(suffix);
    return slice.length >= length &&
           memcmp(slice.data + slice.length - length, suffix, length) == 0;
}

static void add_slice(Text *out, Slice slice) {
    text_add_bytes(out, slice.data, slice.length);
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
    Slice code = lexer.rest;
    for (Lexeme lexeme; (lexeme = next_lexeme(&lexer)).kind != LEXEME_END;) {
        facts->is_redirect_guarded |=
            0 != place_among(lexeme, "ifdef ifndef defined platform exists existsSync isfile argv "
                                     "environ env getProperty");
        if (lexeme.kind == LEXEME_STRING && facts->redirect_line == 0 &&
            (ends_with(lexeme.text, ".txt") || ends_with(lexeme.text, ".in"))) {
            Text name = text_over(facts->redirect, sizeof facts->redirect);
            add_slice(&name, lexeme.text);
            facts->redirect_line = line_of_lexeme(code, lexeme);
        }
    }
}

static bool prints_trace(Lexer lexer) {
    for (Lexeme lexeme; (lexeme = next_lexeme(&lexer)).kind != LEXEME_END;) {
        if (lexeme.kind == LEXEME_STRING && slice_equals(next_token(&lexeme.text), "TRACE")) {
            return true;
        }
    }
    return false;
}

// The first line with one of the words, or 0.
static int line_with(Slice code, const char *words) {
    Lexer lexer = {code, LANGUAGE_CPP};
    for (Lexeme lexeme; (lexeme = next_lexeme(&lexer)).kind != LEXEME_END;) {
        if (place_among(lexeme, words)) {
            return line_of_lexeme(code, lexeme);
        }
    }
    return 0;
}

static bool ends_synchrony(Lexer lexer) {
    for (Lexeme lexeme; (lexeme = next_lexeme(&lexer)).kind != LEXEME_END;) {
        if (is_lexeme(lexeme, "sync_with_stdio") && is_lexeme(next_lexeme(&lexer), "(")) {
            return place_among(next_lexeme(&lexer), "false 0") != 0;
        }
    }
    return false;
}

static void find_mixed_streams(Slice code, CodeFacts *facts) {
    if (ends_synchrony((Lexer){code, LANGUAGE_CPP})) {
        facts->mixed_input_line =
            line_with(code, "cin") ? line_with(code, "scanf getchar fgets gets") : 0;
        facts->mixed_output_line =
            line_with(code, "cout") ? line_with(code, "printf putchar puts") : 0;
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
    *facts = (CodeFacts){.language = language, .main_class = "Main"};
    Text file_name = text_over(facts->file_name, sizeof facts->file_name);
    text_add(&file_name, file_names[language]);
    find_redirect((Lexer){code, language}, facts);
    facts->prints_trace = prints_trace((Lexer){code, language});
    facts->newer = find_newer_feature(code, language);
    if (language == LANGUAGE_CPP) {
        find_mixed_streams(code, facts);
    }
    if (language == LANGUAGE_JAVA) {
        inspect_java((Lexer){code, language}, facts);
    }
}
