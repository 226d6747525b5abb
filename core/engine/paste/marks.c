#include "engine/paste/marks.h"

#include <string.h>

static const char *const TAGS[] = {"<pre>", "</pre>", "<code>", "</code>",   "<br>",
                                   "<br/>", "<br />", "<p>",    "</p>",      "<!--",
                                   "-->",   "\\n",    "array(", "np.array(", "deque("};

static int tag_length(Stretch stretch, bool at_end) {
    for (int index = 0; index < COUNT_OF(TAGS); index++) {
        int length = (int)strlen(TAGS[index]);
        if (stretch_has_at(&stretch, at_end ? stretch.end - length : stretch.begin, TAGS[index])) {
            return length;
        }
    }
    return 0;
}

// "# . . #" is a row with spaces in it, and "# #..#" a commented one.
static bool is_spaced_row(Stretch stretch) {
    const char *plain = stretch.source->plain;
    Stretch next = stretch_part(&stretch, stretch.begin + 1, stretch.end);
    return next.end - next.begin > 1 && plain[next.begin + 1] == ' ' &&
           !is_digit(plain[next.begin]) && plain[next.end - 1] == plain[stretch.begin];
}

// A character that the problem's grids use, such as '#', is a mark only with a space after it.
static int leading_mark_length(Stretch stretch) {
    const char *plain = stretch.source->plain;
    char first = plain[stretch.begin];
    bool is_bullet = stretch.source->units[stretch.begin] == u'•';
    bool stands_alone = stretch.begin + 1 == stretch.end || plain[stretch.begin + 1] == ' ';
    bool is_doubled = !stands_alone && plain[stretch.begin + 1] == first;
    if (stretch_owns(&stretch, stretch.begin)) {
        return !is_ascii_letter(first) && stands_alone && !is_spaced_row(stretch);
    }
    if (first == '-' || first == '+') {
        return is_doubled ? 2 : stands_alone;
    }
    return is_bullet || strchr("/*#>;|\"'`~=_", first) ? 1 : tag_length(stretch, false);
}

static int trailing_mark_length(Stretch stretch) {
    char last = stretch.source->plain[stretch.end - 1];
    // What closes "array([[0]])".
    if (stretch_has_at(&stretch, stretch.end - 3, "]])")) {
        return 1;
    }
    int tag = tag_length(stretch, true);
    return tag > 0 ? tag : !stretch_owns(&stretch, stretch.end - 1) && strchr("/*;|\"'`,+\\", last);
}

Stretch strip_marks(Stretch line, bool *is_commented) {
    Stretch rest = stretch_trimmed(line);
    Stretch whole = rest;
    for (int length; !stretch_is_empty(rest) && arrow_length(&rest, rest.begin) == 0 &&
                     (length = leading_mark_length(rest)) > 0;) {
        // In a table, the first cell is data even if it looks like a mark.
        bool opens_table =
            stretch_has_at(&rest, rest.begin, "|") && stretch_has_at(&rest, rest.end - 1, "|");
        *is_commented |= stretch_has_at(&rest, rest.begin, "//") ||
                         stretch_has_at(&rest, rest.begin, "--") ||
                         stretch_has_at(&rest, rest.begin, "#");
        rest = stretch_part(&rest, rest.begin + length, rest.end);
        if (opens_table) {
            break;
        }
    }
    for (int length; !stretch_is_empty(rest) && (length = trailing_mark_length(rest)) > 0;) {
        rest = stretch_part(&rest, rest.begin, rest.end - length);
    }
    stretch_give_role(stretch_part(&whole, whole.begin, rest.begin), ROLE_MARK);
    stretch_give_role(stretch_part(&whole, rest.end, whole.end), ROLE_MARK);
    return rest;
}

// "[2 0 1]" and "[[2]", or a part of such a row, as NumPy prints them. "[2]" may be a heading.
static bool is_array_row(Stretch stretch) {
    bool opens = stretch_has_at(&stretch, stretch.begin, "[");
    bool closes = stretch_has_at(&stretch, stretch.end - 1, "]");
    if (opens && closes) {
        return stretch_has(&stretch, ' ') || stretch_has(&stretch, '\'') ||
               stretch_has_at(&stretch, stretch.begin, "[[") ||
               stretch_has_at(&stretch, stretch.end - 2, "]]");
    }
    return opens ? !stretch_has(&stretch, ']') : closes && !stretch_has(&stretch, '[');
}

// The bracket that ends one row of a list of lists, where the next follows on the same line.
static bool ends_inner_list(Stretch stretch, int at) {
    int next = at + 1 + stretch_has_at(&stretch, at + 1, ",");
    next += stretch_has_at(&stretch, next, " ");
    return strchr(")]}", stretch.source->plain[at]) && next < stretch.end &&
           strchr("([{", stretch.source->plain[next]);
}

// "60 7." ends a sentence and "[2. 0.]" holds whole numbers, but "7." numbers a list.
static bool is_idle_point(Stretch stretch, int at, bool is_array) {
    const char *plain = stretch.source->plain;
    if (plain[at] != '.' || at == stretch.begin || !is_digit(plain[at - 1])) {
        return false;
    }
    return at + 1 == stretch.end ? stretch_has(&stretch, ' ')
                                 : is_array && strchr(" ,]", plain[at + 1]);
}

void mark_separators(Stretch stretch) {
    Source *source = stretch.source;
    int slashes = 0;
    for (int at = stretch.begin; at < stretch.end; at++) {
        slashes += source->plain[at] == '/';
    }
    // Less would also take a fraction or a date for an input.
    bool slash_breaks = slashes >= 2 && stretch_has(&stretch, ' ');
    // "(2, 50)" is data, but "(2)" numbers a list.
    bool is_list = stretch_has(&stretch, ',') || is_array_row(stretch);
    bool is_array = is_list && stretch_has(&stretch, '[');
    for (int at = stretch.begin; at < stretch.end; at++) {
        char character = source->plain[at];
        if (is_digit(character) || character == ' ') {
            continue;
        }
        if ((character == '/' && slash_breaks) || (is_list && ends_inner_list(stretch, at))) {
            source->roles[at] = ROLE_BREAK;
        } else if (strchr(is_list ? ",;|()[]{}'\"" : ";|", character) ||
                   is_idle_point(stretch, at, is_array)) {
            source->roles[at] = ROLE_MARK;
        } else if (character == '\\' && stretch_has_at(&stretch, at + 1, "n")) {
            source->roles[at] = source->roles[at + 1] = ROLE_BREAK;
        }
    }
}

int arrow_length(const Stretch *stretch, int offset) {
    static const char *const arrows[] = {"->", "=>", "-->", "==>"};
    for (int index = 0; index < COUNT_OF(arrows); index++) {
        if (stretch_has_at(stretch, offset, arrows[index])) {
            return (int)strlen(arrows[index]);
        }
    }
    uint16_t unit = offset < stretch->end ? stretch->source->units[offset] : 0;
    return unit == u'→' || unit == u'⇒' || unit == u'➡';
}

int find_remark(Stretch stretch) {
    const Source *source = stretch.source;
    for (int at = stretch.begin + 1; at < stretch.end; at++) {
        char character = source->plain[at];
        if (is_digit(character) || character == ' ') {
            continue;
        }
        bool follows_space = source->plain[at - 1] == ' ';
        bool opens = strchr("#(", character) && !is_own_letter(&stretch, character);
        bool is_next_tuple = character == '(' && stretch_has_at(&stretch, at - 3, "),");
        if ((!is_next_tuple && opens && follows_space) || stretch_has_at(&stretch, at, "//") ||
            stretch_has_at(&stretch, at, "/*") || stretch_has_at(&stretch, at, "<-") ||
            source->units[at] == u'←' || arrow_length(&stretch, at) > 0) {
            return at;
        }
    }
    return stretch.end;
}
