#include "engine/paste/marks.h"

#include <string.h>

static const char *const TAGS[] = {"<pre>",  "</pre>", "<code>", "</code>", "<br>", "<br/>",
                                   "<br />", "<p>",    "</p>",   "<!--",    "-->",  "\\n"};

static int tag_length(Stretch stretch, bool at_end) {
    for (int index = 0; index < COUNT_OF(TAGS); index++) {
        int length = (int)strlen(TAGS[index]);
        if (stretch_has_at(stretch, at_end ? stretch.end - length : stretch.begin, TAGS[index])) {
            return length;
        }
    }
    return 0;
}

// "# . . #" is a row with spaces in it, and "# #..#" a commented one.
static bool is_spaced_row(Stretch stretch) {
    const char *plain = stretch.source->plain;
    Stretch next = stretch_part(stretch, stretch.begin + 1, stretch.end);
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
    if (strchr(stretch.letters, first)) {
        return !is_ascii_letter(first) && stands_alone && !is_spaced_row(stretch);
    }
    if (first == '-' || first == '+') {
        return is_doubled ? 2 : stands_alone;
    }
    return is_bullet || strchr("/*#>;|\"'`~=_", first) ? 1 : tag_length(stretch, false);
}

static int trailing_mark_length(Stretch stretch) {
    char last = stretch.source->plain[stretch.end - 1];
    int tag = tag_length(stretch, true);
    return tag > 0 ? tag : !strchr(stretch.letters, last) && strchr("/*;|\"'`,+\\", last);
}

Stretch strip_marks(Stretch line, bool *is_commented) {
    Stretch rest = stretch_trimmed(line);
    Stretch whole = rest;
    for (int length; !stretch_is_empty(rest) && (length = leading_mark_length(rest)) > 0;) {
        *is_commented |= stretch_has_at(rest, rest.begin, "//") ||
                         stretch_has_at(rest, rest.begin, "--") ||
                         stretch_has_at(rest, rest.begin, "#");
        rest = stretch_part(rest, rest.begin + length, rest.end);
    }
    for (int length; !stretch_is_empty(rest) && (length = trailing_mark_length(rest)) > 0;) {
        rest = stretch_part(rest, rest.begin, rest.end - length);
    }
    stretch_give_role(stretch_part(whole, whole.begin, rest.begin), ROLE_MARK);
    stretch_give_role(stretch_part(whole, rest.end, whole.end), ROLE_MARK);
    return rest;
}

void mark_separators(Stretch stretch) {
    if (stretch_is_empty(stretch)) {
        return;
    }
    Source *source = stretch.source;
    int slashes = 0;
    bool has_space = false;
    for (int at = stretch.begin; at < stretch.end; at++) {
        slashes += source->plain[at] == '/';
        has_space |= source->plain[at] == ' ';
    }
    bool has_comma =
        memchr(source->plain + stretch.begin, ',', (size_t)(stretch.end - stretch.begin));
    // Less would also take a fraction or a date for an input.
    bool slash_breaks = slashes >= 2 && has_space;
    for (int at = stretch.begin; at < stretch.end; at++) {
        char character = source->plain[at];
        // "(2, 50)" and "60 7." are data, but "(2)" and "7." number a list.
        bool is_full_stop = character == '.' && at + 1 == stretch.end && has_space &&
                            is_digit(source->plain[at - 1]);
        if (strchr(has_comma ? ",;()[]{}" : ";", character) || is_full_stop) {
            source->roles[at] = ROLE_MARK;
        } else if (character == '/' && slash_breaks) {
            source->roles[at] = ROLE_BREAK;
        } else if (character == '\\' && stretch_has_at(stretch, at + 1, "n")) {
            source->roles[at] = source->roles[at + 1] = ROLE_BREAK;
        }
    }
}

int arrow_length(Stretch stretch, int offset) {
    if (stretch_has_at(stretch, offset, "->") || stretch_has_at(stretch, offset, "=>")) {
        return 2;
    }
    return offset < stretch.end && stretch.source->units[offset] == u'→';
}

int find_remark(Stretch stretch) {
    const Source *source = stretch.source;
    for (int at = stretch.begin + 1; at < stretch.end; at++) {
        char character = source->plain[at];
        if (is_digit(character) || character == ' ') {
            continue;
        }
        bool follows_space = source->plain[at - 1] == ' ';
        bool opens = strchr("#(", character) && !strchr(stretch.letters, character);
        if ((opens && follows_space) || stretch_has_at(stretch, at, "//") ||
            stretch_has_at(stretch, at, "/*") || stretch_has_at(stretch, at, "<-") ||
            source->units[at] == u'←' || arrow_length(stretch, at) > 0) {
            return at;
        }
    }
    return stretch.end;
}
