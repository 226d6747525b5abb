#include "judge/newer_features.h"

#include "judge/lexer.h"

#include <string.h>

// Each is a run of lexemes. "_" is any word, and "a|b" either. The name is what the user is shown.
typedef struct {
    Language language;
    const char *pattern;
    const char *name;   // NULL for the last word of the match
    const char *unless; // a word that, anywhere in the code, makes it fine
} Feature;

static const Feature FEATURES[] = {
    {LANGUAGE_JAVA, "record _ (", "record", NULL},
    {LANGUAGE_JAVA, "sealed class|interface", "sealed", NULL},
    {LANGUAGE_JAVA, "case|default ~ - >", "case … ->", NULL},
    {LANGUAGE_JAVA, "=|return switch (", "= switch (…)", NULL},
    {LANGUAGE_JAVA, "instanceof _ _", "instanceof Type name", NULL},
    {LANGUAGE_JAVA, ") . toList (", NULL, NULL},
    {LANGUAGE_JAVA, ". formatted|stripIndent|mapMulti (", NULL, NULL},
    {LANGUAGE_JAVA, "Math . clamp|ceilDiv|ceilMod|absExact (", NULL, NULL},
    {LANGUAGE_JAVA, ". getFirst|getLast|removeFirst|removeLast|addFirst|addLast (", NULL,
     "LinkedList Deque ArrayDeque"},
    {LANGUAGE_JAVASCRIPT, ". toSorted|toReversed|toSpliced|findLast|findLastIndex|with (", NULL,
     NULL},
    {LANGUAGE_JAVASCRIPT, "Object|Map|Array . groupBy|fromAsync (", NULL, NULL},
    {LANGUAGE_JAVASCRIPT, ". union|intersection|difference|isSubsetOf|isSupersetOf (", NULL, NULL},
    {LANGUAGE_JAVASCRIPT, "structuredClone (", NULL, NULL},
    {LANGUAGE_PYTHON, ":|> List|Tuple|Dict|Set|Deque|Optional|Union|Callable|Iterable [", NULL,
     "typing annotations"},
};

static bool fits(Lexeme lexeme, Slice choices) {
    if (slice_equals(choices, "_")) {
        return lexeme.kind == LEXEME_WORD;
    }
    while (choices.length > 0 && lexeme.kind != LEXEME_STRING) {
        Slice choice = slice_cut(&choices, '|');
        if (choice.length == lexeme.text.length &&
            memcmp(choice.data, lexeme.text.data, choice.length) == 0) {
            return true;
        }
    }
    return false;
}

// "~" passes over a switch's labels, up to an arrow or to what ends a label of the old kind.
static void skip_labels(Lexer *lexer) {
    enum { MOST_LEXEMES = 64 };
    for (int count = 0; count < MOST_LEXEMES; count++) {
        Lexer ahead = *lexer;
        Lexeme lexeme = next_lexeme(&ahead);
        if (fits(lexeme, slice_of(":|;|(|{")) ||
            (is_lexeme(lexeme, "-") && ahead.rest.length > 0 && ahead.rest.data[0] == '>')) {
            return;
        }
        *lexer = ahead;
    }
}

// `lexeme` has been taken from the lexer already.
static bool matches(Lexeme lexeme, Lexer lexer, const char *pattern, Lexeme *last_word) {
    for (Slice rest = slice_of(pattern); rest.length > 0; lexeme = next_lexeme(&lexer)) {
        if (!fits(lexeme, slice_cut(&rest, ' '))) {
            return false;
        }
        *last_word = lexeme.kind == LEXEME_WORD ? lexeme : *last_word;
        if (rest.length > 0 && rest.data[0] == '~') {
            slice_cut(&rest, ' ');
            skip_labels(&lexer);
        }
    }
    return true;
}

// The program may define the name itself, which then stands after a word or before "=" or ":".
static bool is_excused(Lexer lexer, const Feature *feature, const char *name) {
    Lexeme last = {LEXEME_END, slice_of("")};
    for (Lexeme lexeme; (lexeme = next_lexeme(&lexer)).kind != LEXEME_END; last = lexeme) {
        bool may_declare = fits(last, slice_of(lexer.language == LANGUAGE_JAVA ? ">|]" : "{|}")) ||
                           (last.kind == LEXEME_WORD && !is_lexeme(last, "return"));
        bool is_defined = lexer.language == LANGUAGE_PYTHON
                              ? is_lexeme(last, name) && !is_lexeme(lexeme, "[")
                              : (is_lexeme(lexeme, name) && may_declare) ||
                                    (is_lexeme(last, name) && fits(lexeme, slice_of("=|:")));
        if (is_defined || (feature->unless && place_among(lexeme, feature->unless))) {
            return true;
        }
    }
    return false;
}

static bool is_text_block(Lexeme lexeme, Slice code) {
    return lexeme.kind == LEXEME_STRING && lexeme.text.data - code.data >= 3 &&
           memcmp(lexeme.text.data - 3, "\"\"\"", 3) == 0;
}

NewerFeature find_newer_feature(Slice code, Language language) {
    NewerFeature found = {0};
    Text name = text_over(found.name, sizeof found.name);
    bool is_settled[COUNT_OF(FEATURES)] = {0};
    Lexer lexer = {code, language};
    for (Lexeme lexeme; (lexeme = next_lexeme(&lexer)).kind != LEXEME_END;) {
        if (language == LANGUAGE_JAVA && is_text_block(lexeme, code)) {
            text_set(&name, slice_of("\"\"\""));
            found.line = line_of_lexeme(code, lexeme);
            return found;
        }
        for (int index = 0; index < COUNT_OF(FEATURES); index++) {
            const Feature *feature = &FEATURES[index];
            Lexeme word = lexeme;
            if (feature->language != language || is_settled[index] ||
                !matches(lexeme, lexer, feature->pattern, &word)) {
                continue;
            }
            text_set(&name, feature->name ? slice_of(feature->name) : word.text);
            is_settled[index] = true;
            if (feature->name || !is_excused((Lexer){code, language}, feature, name.data)) {
                found.line = line_of_lexeme(code, word);
                return found;
            }
        }
    }
    return found;
}
