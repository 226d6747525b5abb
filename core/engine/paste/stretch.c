#include "engine/paste/stretch.h"

#include <string.h>

Stretch stretch_part(const Stretch *whole, int begin, int end) {
    return stretch_trimmed((Stretch){whole->source, begin, end, whole->problem});
}

Stretch stretch_trimmed(Stretch stretch) {
    const char *plain = stretch.source->plain;
    while (stretch.begin < stretch.end && is_blank(plain[stretch.begin])) {
        stretch.begin++;
    }
    while (stretch.begin < stretch.end && is_blank(plain[stretch.end - 1])) {
        stretch.end--;
    }
    return stretch;
}

void stretch_give_role(Stretch stretch, Role role) {
    if (!stretch_is_empty(stretch)) {
        memset(stretch.source->roles + stretch.begin, (int)role,
               (size_t)(stretch.end - stretch.begin));
    }
}

Stretch stretch_take_line(Stretch *rest) {
    const char *plain = rest->source->plain;
    const char *newline = memchr(plain + rest->begin, '\n', (size_t)(rest->end - rest->begin));
    int end = newline ? (int)(newline - plain) : rest->end;
    Stretch line = stretch_part(rest, rest->begin, end);
    rest->begin = end + 1;
    return line;
}

bool stretch_has(const Stretch *stretch, char character) {
    return !stretch_is_empty(*stretch) && memchr(stretch->source->plain + stretch->begin, character,
                                                 (size_t)(stretch->end - stretch->begin));
}

bool stretch_has_at(const Stretch *stretch, int offset, const char *text) {
    for (; *text; text++, offset++) {
        if (offset < stretch->begin || offset >= stretch->end ||
            lower_case(stretch->source->plain[offset]) != *text) {
            return false;
        }
    }
    return true;
}

bool is_own_letter(const Stretch *stretch, int character) {
    return stretch->problem && strchr(problem_format(stretch->problem)->letters, character);
}

static int longest_word(const Stretch *stretch) {
    return stretch->problem ? problem_format(stretch->problem)->longest_word : 0;
}

bool stretch_owns(const Stretch *stretch, int offset) {
    const char *plain = stretch->source->plain;
    int before = offset - 1;
    while (before > stretch->begin && plain[before] == PLAIN_INVISIBLE) {
        before--;
    }
    return is_own_letter(stretch, plain[offset]) &&
           (longest_word(stretch) <= 1 ||
            (before >= stretch->begin && is_ascii_letter(plain[before])) ||
            (offset + 1 < stretch->end && is_ascii_letter(plain[offset + 1])));
}

typedef struct {
    int digits;
    int signs; // among `own`
    int own;   // the problem's letters
    int other; // all else but a leading sign
    bool is_foreign;
    char last;
} Makeup;

static Makeup take_word(Stretch *rest) {
    Makeup word = {0};
    const Source *source = rest->source;
    for (; rest->begin < rest->end; rest->begin++) {
        char character = source->plain[rest->begin];
        if (character == ' ' || source->roles[rest->begin] != ROLE_DATA) {
            rest->begin++;
            break;
        }
        if (character == PLAIN_INVISIBLE) {
            continue;
        }
        if (is_digit(character)) {
            word.digits++;
        } else if (is_own_letter(rest,
                                 is_ascii_letter(character) ? character & ~0x20 : character)) {
            word.own++;
            word.signs += !is_ascii_letter(character);
        } else {
            word.other += word.last || (character != '-' && character != '+');
            // A colon makes a time of day, not a typo.
            word.is_foreign |= character == PLAIN_FOREIGN || character == ':';
        }
        word.last = character;
    }
    return word;
}

// "3x", "1.5" and the "R" of "3 R" count as values, so that the reader can point at them.
// "1." and "2)" number a list, and "Q 1" is a title.
// Among longer words, so do "X+" and "U+F-", but not "full".
static bool could_be_value(Makeup word, bool is_first, int longest) {
    int strange = word.own + word.other;
    if (word.is_foreign || (is_first && word.digits > 0 && strchr(".)", word.last))) {
        return false;
    }
    if (longest > 1 && word.digits == 0 && (word.signs > 0 || strange > longest)) {
        return word.signs > 0 && word.other <= 1;
    }
    if (word.digits > 0) {
        return strange <= 1;
    }
    return is_first ? word.other == 0 && word.own > 0 : word.other == 0 || strange <= 1;
}

int stretch_count_values(Stretch stretch) {
    int count = 0;
    // "Q1" and "#2" alone are titles.
    bool starts_like_title =
        !stretch_is_empty(stretch) && !is_digit(stretch.source->plain[stretch.begin]);
    bool has_other = false;
    while (!stretch_is_empty(stretch)) {
        Makeup word = take_word(&stretch);
        if (!word.last) {
            continue;
        }
        if (!could_be_value(word, count == 0, longest_word(&stretch))) {
            return 0;
        }
        has_other |= word.other > 0;
        count++;
    }
    return count == 1 && starts_like_title && has_other ? 0 : count;
}

static bool word_stands_at(Stretch stretch, int offset, const uint16_t *word) {
    const uint16_t *units = stretch.source->units;
    int end = offset;
    for (; word[end - offset]; end++) {
        if (end == stretch.end || lower_case(units[end]) != word[end - offset]) {
            return false;
        }
    }
    bool joins_before = offset > stretch.begin && is_ascii_letter(units[offset - 1]);
    bool joins_after = end < stretch.end && is_ascii_letter(units[end]);
    return !is_ascii_letter(word[0]) || (!joins_before && !joins_after);
}

bool stretch_mentions(const Stretch *stretch, const uint16_t *const *words) {
    for (int offset = stretch->begin; offset < stretch->end; offset++) {
        char character = stretch->source->plain[offset];
        if (character != PLAIN_FOREIGN && !is_ascii_letter(character)) {
            continue;
        }
        int first = lower_case(stretch->source->units[offset]);
        for (const uint16_t *const *word = words; *word; word++) {
            if (**word == first && word_stands_at(*stretch, offset, *word)) {
                return true;
            }
        }
    }
    return false;
}
