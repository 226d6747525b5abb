#include "engine/paste/answer_words.h"

#include <string.h>

// Fewer are more likely a word such as "or".
enum { FEWEST_LETTERS = 3 };

static bool is_answer_letter(Stretch stretch, int at) {
    return is_ascii_letter(stretch.source->plain[at]) &&
           strchr(stretch.problem->answer_letters, lower_case(stretch.source->plain[at]));
}

// The "n" of a written "\n" separates too.
static bool separates(Stretch stretch, int at) {
    char character = stretch.source->plain[at];
    return is_blank(character) || strchr(",./|;()[]{}'\"`\\", character) ||
           stretch_has_at(&stretch, at - 1, "\\n");
}

Stretch find_answer_words(Stretch line) {
    const char *plain = line.source->plain;
    int end = line.end;
    while (end > line.begin && (separates(line, end - 1) || plain[end - 1] == PLAIN_FOREIGN)) {
        end--;
    }
    int begin = end;
    int letters = 0;
    for (int at = end; line.problem->answer_letters && at > line.begin;) {
        int word_end = at;
        while (at > line.begin && is_answer_letter(line, at - 1)) {
            at--;
        }
        bool is_whole = at == line.begin || separates(line, at - 1) ||
                        strchr(":=>", plain[at - 1]) || plain[at - 1] == PLAIN_FOREIGN;
        // "R B R" is data that lacks its signs.
        bool is_capital = word_end - at == 1 && lower_case(plain[at]) != plain[at];
        if (at == word_end || !is_whole || is_capital) {
            break;
        }
        begin = at;
        letters += word_end - at;
        while (at > line.begin && separates(line, at - 1)) {
            at--;
        }
    }
    while (begin > line.begin && separates(line, begin - 1)) {
        begin--;
    }
    while (end < line.end && separates(line, end)) {
        end++;
    }
    return stretch_part(&line, letters >= FEWEST_LETTERS ? begin : end, end);
}

void assign_answer_words(Stretch words) {
    for (int at = words.begin; at < words.end; at++) {
        bool is_mark = !is_answer_letter(words, at) && !is_blank(words.source->plain[at]);
        words.source->roles[at] = is_mark ? ROLE_MARK : ROLE_ANSWER;
    }
}

Cursor answer_words_from(Cursor start, int data_end) {
    start.roles = 1U << ROLE_ANSWER;
    Cursor ahead = start;
    ahead.roles |= 1U << ROLE_DATA | 1U << ROLE_PROSE;
    start.end = start.offset;
    for (Token token; (token = cursor_next(&ahead)).kind != TOKEN_END;) {
        Role role = start.source->roles[token.span.offset];
        if (role == ROLE_ANSWER) {
            start.end = ahead.offset;
        } else if (token.span.offset >= data_end && (role == ROLE_DATA || start.end > data_end)) {
            break;
        }
    }
    return start.end > start.offset ? start : (Cursor){0};
}
