#include "debugger/subscripts.h"

#include <string.h>

enum { LONGEST_SUBSCRIPT = 32 };

static bool is_same(Slice first, Slice second) {
    return first.length == second.length &&
           (first.length == 0 || memcmp(first.data, second.data, first.length) == 0);
}

static bool differ_by(Slice first, Slice second, Slice from, Slice to) {
    while (true) {
        Slice rest[] = {first, second};
        if (is_same(slice_take(&rest[0], from.length), from) &&
            is_same(slice_take(&rest[1], to.length), to) && is_same(rest[0], rest[1])) {
            return true;
        }
        if (first.length == 0 || !is_same(slice_take(&first, 1), slice_take(&second, 1))) {
            return false;
        }
    }
}

Axes axes_of_names(Slice first, Slice second) {
    static const char *const parts[][2] = {
        {"x", "y"}, {"X", "Y"},     {"r", "c"},     {"R", "C"},        {"i", "j"},
        {"I", "J"}, {"row", "col"}, {"Row", "Col"}, {"row", "column"}, {"Row", "Column"}};
    for (int index = 0; index < COUNT_OF(parts); index++) {
        if (differ_by(first, second, slice_of(parts[index][0]), slice_of(parts[index][1]))) {
            return index < 2 ? AXES_X_Y : AXES_ROW_COL;
        }
    }
    return AXES_NONE;
}

static bool is_name(Lexeme lexeme) {
    return lexeme.kind == LEXEME_WORD && !within(lexeme.text.data[0], RANGE('0', '9'));
}

// From after an opening bracket to after the one that closes it.
static Slice read_index(Lexer *lexer) {
    Slice name = {"", 0};
    bool is_in_path = true;
    for (int depth = 1, count = 0; depth > 0 && count < LONGEST_SUBSCRIPT; count++) {
        Lexeme lexeme = next_lexeme(lexer);
        depth += is_lexeme(lexeme, "[") - is_lexeme(lexeme, "]");
        name = is_in_path && is_name(lexeme) ? lexeme.text : name;
        is_in_path &= name.length == 0 || is_name(lexeme) || is_lexeme(lexeme, ".");
    }
    return name;
}

static int x_first(Slice first, Slice second) {
    return (axes_of_names(first, second) == AXES_X_Y) - (axes_of_names(second, first) == AXES_X_Y);
}

static void add_subscript(Subscripts *subscripts, Slice array, Lexer lexer) {
    Slice row = read_index(&lexer);
    if (is_lexeme(next_lexeme(&lexer), "[") && subscripts->count < SUBSCRIPTS_MAX_COUNT) {
        Slice col = read_index(&lexer);
        subscripts->at[subscripts->count++] = (Subscript){array, row, col};
        subscripts->x_is_row += x_first(row, col);
    }
}

void find_subscripts(Subscripts *subscripts, Slice code, Language language) {
    *subscripts = (Subscripts){0};
    Lexer lexer = {code, language};
    Lexeme earlier = {LEXEME_END, {"", 0}};
    Lexeme before = earlier;
    for (Lexeme lexeme = next_lexeme(&lexer); lexeme.kind != LEXEME_END;
         lexeme = next_lexeme(&lexer)) {
        if (is_lexeme(lexeme, "[")) {
            add_subscript(subscripts, before.text, lexer);
        } else if (is_name(earlier) && is_lexeme(before, ",") && is_name(lexeme)) {
            subscripts->x_is_listed_first += x_first(earlier.text, lexeme.text);
        }
        earlier = before;
        before = lexeme;
    }
}

int count_subscripts(const Subscripts *subscripts, Slice row, Slice col) {
    int count = 0;
    for (int index = 0; index < subscripts->count; index++) {
        count += is_same(subscripts->at[index].row, row) && is_same(subscripts->at[index].col, col);
    }
    return count;
}

bool is_indexed_by_two_names(const Subscripts *subscripts, Slice array) {
    for (int index = 0; index < subscripts->count; index++) {
        const Subscript *subscript = &subscripts->at[index];
        if (is_same(subscript->array, array) && subscript->row.length && subscript->col.length) {
            return true;
        }
    }
    return false;
}
