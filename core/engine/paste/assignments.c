#include "engine/paste/assignments.h"

#include "engine/paste/labels.h"

#include <string.h>

static const char SEPARATORS[] = " ,;)]}'\"";

typedef struct {
    Stretch name; // with its sign
    Stretch value;
    bool is_letter; // the name is one letter
} Assignment;

// A number or one of the problem's letters, at the front of `rest`.
static Stretch value_at(Stretch rest) {
    const char *plain = rest.source->plain;
    int begin = rest.begin + (rest.begin < rest.end && strchr("'\"", plain[rest.begin]));
    int digits = begin + stretch_has_at(&rest, begin, "-");
    int end = digits;
    while (end < rest.end && is_digit(plain[end])) {
        end++;
    }
    if (end == digits) {
        bool is_letter = begin < rest.end && is_ascii_letter(plain[begin]) &&
                         is_own_letter(&rest, plain[begin] & ~0x20);
        end = begin + is_letter;
    }
    bool ends_well = end >= rest.end || strchr(SEPARATORS, plain[end]);
    return stretch_part(&rest, begin, ends_well ? end : begin);
}

// The value is empty if no assignment comes next.
static Assignment take_assignment(Stretch *rest) {
    const char *plain = rest->source->plain;
    Assignment found = {0};
    int sign = rest->begin;
    for (; sign < rest->end && !is_digit(plain[sign]); sign++) {
        if (sign > rest->begin && strchr("=:", plain[sign])) {
            found.value = value_at(stretch_part(rest, sign + 1, rest->end));
            if (!stretch_is_empty(found.value)) {
                break;
            }
        }
    }
    if (stretch_is_empty(found.value)) {
        return found;
    }
    found.name = stretch_part(rest, rest->begin, sign + 1);
    Stretch words = stretch_part(rest, rest->begin, sign);
    found.is_letter = is_ascii_letter(plain[words.end - 1]) &&
                      (words.end - 1 == words.begin || !is_ascii_letter(plain[words.end - 2]));
    rest->begin = found.value.end;
    while (rest->begin < rest->end && strchr(SEPARATORS, plain[rest->begin])) {
        rest->begin++;
    }
    return found;
}

// "시간: 1 메모리: 128" is prose, and "답 = 8" is an answer.
static bool is_all_assignments(Stretch rest) {
    int count = 0;
    bool is_letter = false;
    for (; !stretch_is_empty(rest); count++) {
        Assignment next = take_assignment(&rest);
        is_letter = next.is_letter;
        if (stretch_is_empty(next.value) || label_of(next.name) > LABEL_EXAMPLE ||
            (!is_letter && !stretch_has_at(&next.name, next.name.end - 1, "="))) {
            return false;
        }
    }
    return count > 1 || is_letter;
}

bool assign_assignments(Stretch stretch) {
    if (!is_all_assignments(stretch)) {
        return false;
    }
    stretch_give_role(stretch, ROLE_MARK);
    while (!stretch_is_empty(stretch)) {
        Assignment next = take_assignment(&stretch);
        stretch_give_role(next.name, ROLE_PROSE);
        stretch_give_role(next.value, ROLE_DATA);
    }
    stretch.source->has_names = true;
    return true;
}
