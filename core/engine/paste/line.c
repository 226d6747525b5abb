#include "engine/paste/line.h"

#include "engine/paste/answer_words.h"
#include "engine/paste/assignments.h"
#include "engine/paste/labels.h"
#include "engine/paste/marks.h"

#include <string.h>

enum { MOST_LABELS_ON_A_LINE = 4 };

// Gives the stretch the role of data, and returns how many values it holds, if it is data.
static int try_as_data(Stretch stretch) {
    stretch_give_role(stretch, ROLE_DATA);
    mark_separators(stretch);
    return stretch_count_values(stretch);
}

// The commas between the values stay marks.
static void make_answer(Stretch values) {
    for (int at = values.begin; at < values.end; at++) {
        if (values.source->roles[at] == ROLE_DATA) {
            values.source->roles[at] = ROLE_ANSWER;
        }
    }
}

// "정답 5" and "답은 5입니다": the one number in a short sentence.
static Stretch only_number_in(Stretch stretch) {
    const char *plain = stretch.source->plain;
    Stretch number = stretch_part(&stretch, stretch.end, stretch.end);
    for (int at = stretch.begin; at < stretch.end; at++) {
        if (!is_digit(plain[at])) {
            continue;
        }
        if (!stretch_is_empty(number) && number.end < at) {
            return stretch_part(&stretch, stretch.end, stretch.end);
        }
        if (stretch_is_empty(number)) {
            number.begin = at - stretch_has_at(&stretch, at - 1, "-");
        }
        number.end = at + 1;
    }
    return number;
}

static Role role_of(Label label, Role otherwise) {
    if (label == LABEL_NONE) {
        return otherwise;
    }
    return label == LABEL_INPUT || label == LABEL_EXAMPLE ? ROLE_TITLE : ROLE_LABEL;
}

// In "[출력 1]", "Output #1" and "출력 1 복사", the number is the title's own.
static bool numbers_the_title(Stretch words, Stretch number) {
    static const uint16_t *const copy_words[] = {u"복사", u"copy", NULL};
    Stretch before = stretch_part(&words, words.begin, number.begin);
    Stretch after = stretch_part(&words, number.end, words.end);
    if (stretch_has(&before, ':') || stretch_has(&before, '=')) {
        return false;
    }
    bool is_closed =
        !stretch_is_empty(after) && (strchr("])>:", words.source->plain[after.begin]) ||
                                     words.source->units[after.begin] == u'】');
    return is_closed || stretch_has_at(&words, number.begin - 1, "#") ||
           stretch_mentions(&after, copy_words);
}

static void assign_words(Stretch words, Role otherwise) {
    Label label = label_of(words);
    Role role = role_of(label, otherwise);
    stretch_give_role(words, role);
    if (role != ROLE_LABEL || label_names_example(words) || words.problem->answer_letters) {
        return;
    }
    Stretch number = only_number_in(words);
    if (otherwise == ROLE_REMARK || !numbers_the_title(words, number)) {
        stretch_give_role(number, ROLE_ANSWER);
    }
}

// Where the values at the front stop, as in "2 1 4 53 답: 5" and "60 7입니다".
static int end_of_values(Stretch stretch) {
    const char *plain = stretch.source->plain;
    int word_begin = stretch.begin;
    for (int at = stretch.begin; at < stretch.end; at++) {
        bool is_second_letter =
            at > word_begin && is_ascii_letter(plain[at]) && is_ascii_letter(plain[at - 1]);
        if (plain[at] == ' ') {
            word_begin = at;
        } else if (plain[at] == PLAIN_FOREIGN) {
            bool ends_value = at > word_begin &&
                              (is_digit(plain[at - 1]) ||
                               (strchr("+-", plain[at - 1]) && stretch_owns(&stretch, at - 1)));
            return ends_value ? at : word_begin;
        } else if (is_second_letter && !is_own_letter(&stretch, plain[at] & ~0x20)) {
            return word_begin;
        }
    }
    return stretch.end;
}

static int skip_while(Stretch stretch, int at, bool digits) {
    while (at < stretch.end && is_digit(stretch.source->plain[at]) == digits) {
        at++;
    }
    return at;
}

// The end of the words that introduce values: "입력:", "ex)", "N =", "[name] [3:12]", or the
// date and name of a chat export. With no such sign they must be a label: "반례", "예제 입력 1".
static int end_of_name(Stretch stretch) {
    const char *plain = stretch.source->plain;
    int end = stretch.begin;
    for (int at = stretch.begin + 1; at + 1 < stretch.end; at++) {
        bool is_time = plain[at] == ':' && is_digit(plain[at - 1]) && is_digit(plain[at + 1]);
        if (strchr(":=)]", plain[at]) && !is_time) {
            end = at + 1;
        } else if (end > stretch.begin && (is_digit(plain[at]) || plain[at] == '[') &&
                   plain[stretch.begin] != '[') {
            break;
        }
    }
    int first_digit = skip_while(stretch, stretch.begin, false);
    Stretch words = stretch_part(&stretch, stretch.begin, first_digit);
    bool values_come_sooner =
        end == stretch.begin || end > skip_while(stretch, first_digit, true) + 1;
    if (values_come_sooner && label_of(words) != LABEL_NONE) {
        return label_names_example(words)
                   ? skip_while(stretch, first_digit, true)
                   : first_digit - stretch_has_at(&stretch, first_digit - 1, "-");
    }
    return end;
}

static bool starts_with_label(Stretch stretch) {
    int end = end_of_name(stretch);
    return label_of(stretch_part(&stretch, stretch.begin,
                                 end > stretch.begin ? end : stretch.end)) != LABEL_NONE;
}

// "4 53 사다리". The words are left in `rest`.
static bool take_leading_values(Stretch *rest, Stretch head, LineContext place) {
    Stretch values = stretch_part(&head, head.begin, end_of_values(head));
    Stretch tail = stretch_part(&head, values.end, head.end);
    int count = try_as_data(values);
    if (count >= 2 && (place != CONTEXT_APART || starts_with_label(tail))) {
        *rest = stretch_part(rest, values.end, rest->end);
        return true;
    }
    // "3 오른쪽" is a value and a typo, which the reader should get to point at.
    bool is_one_word = tail.begin > values.end && !memchr(head.source->plain + tail.begin, ' ',
                                                          (size_t)(tail.end - tail.begin));
    if (count == 1 && is_one_word && place == CONTEXT_UNDER_DATA && !starts_with_label(tail)) {
        *rest = stretch_part(rest, head.end, rest->end);
        return true;
    }
    return false;
}

// "입력: 5 2" or "답: 8". Returns the role of the values, or ROLE_PROSE if it took nothing.
static Role take_named_values(Stretch *rest, Stretch head) {
    Stretch name = stretch_part(&head, head.begin, end_of_name(head));
    if (stretch_is_empty(name)) {
        return ROLE_PROSE;
    }
    bool ignored = false;
    Stretch after = strip_marks(stretch_part(&head, name.end, head.end), &ignored);
    Stretch values = stretch_part(&after, after.begin, end_of_values(after));
    Stretch tail = stretch_part(&after, values.end, after.end);
    Label label = label_of(name);
    bool is_answer = role_of(label, ROLE_DATA) == ROLE_LABEL;
    // In "입력 1", "Case: 2" and "1) 3", a single number belongs to the title.
    char sign = head.source->plain[name.end - 1];
    bool is_plainly_named =
        strchr(":=]", sign) ? label != LABEL_EXAMPLE : is_answer && label_names_example(name);
    if (try_as_data(values) < (is_plainly_named ? 1 : 2) ||
        (!stretch_is_empty(tail) && !is_answer && !starts_with_label(tail))) {
        return ROLE_PROSE;
    }
    stretch_give_role(name, role_of(label, ROLE_PROSE));
    head.source->has_names |= label == LABEL_NONE;
    if (is_answer) {
        make_answer(values);
    }
    *rest = stretch_part(rest, stretch_is_empty(tail) ? head.end : values.end, rest->end);
    return is_answer ? ROLE_ANSWER : ROLE_DATA;
}

static Role take_values(Stretch *rest, LineContext place) {
    Stretch head = stretch_part(rest, rest->begin, find_remark(*rest));
    Stretch remark = stretch_part(rest, head.end, rest->end);
    if (assign_assignments(head)) {
        *rest = remark;
        return ROLE_DATA;
    }
    int count = try_as_data(head);
    int arrow = arrow_length(&remark, remark.begin);
    // After one number, an arrow joins a pair, as in "4 -> 53", or begins a route.
    if (count == 1 && arrow > 0) {
        stretch_give_role(stretch_part(&remark, remark.begin, remark.begin + arrow), ROLE_MARK);
        bool is_pair = try_as_data(stretch_part(&remark, remark.begin + arrow, remark.end)) == 1;
        rest->begin = is_pair ? rest->end : rest->begin;
        return is_pair ? ROLE_DATA : ROLE_PROSE;
    }
    if (count > 0) {
        *rest = remark;
        return ROLE_DATA;
    }
    return take_leading_values(rest, head, place) ? ROLE_DATA : take_named_values(rest, head);
}

// What follows values on their line: "// N", "-> 8", "(답: 8)".
static void assign_remark(Stretch remark) {
    int arrow = arrow_length(&remark, remark.begin);
    Stretch inside = stretch_part(&remark, remark.begin + arrow, remark.end);
    if (arrow > 0 && try_as_data(inside) > 0) {
        stretch_give_role(stretch_part(&remark, remark.begin, inside.begin), ROLE_LABEL);
        make_answer(inside);
        return;
    }
    stretch_give_role(remark, ROLE_REMARK);
    Label label = label_of(remark);
    if (role_of(label, ROLE_REMARK) == ROLE_LABEL && !stretch_is_empty(only_number_in(remark))) {
        assign_words(remark, ROLE_REMARK);
    }
}

bool assign_arrow_answer(Stretch content) {
    Stretch values =
        stretch_part(&content, content.begin + arrow_length(&content, content.begin), content.end);
    Stretch head = stretch_part(&values, values.begin, find_remark(values));
    head = stretch_part(&head, head.begin, end_of_values(head));
    if (!stretch_is_empty(values) && (content.problem->answer_letters || try_as_data(head) == 0)) {
        return false;
    }
    stretch_give_role(stretch_part(&content, content.begin, values.begin), ROLE_LABEL);
    make_answer(head);
    stretch_give_role(stretch_part(&content, head.end, content.end), ROLE_REMARK);
    return true;
}

static bool assign_parts(Stretch content, LineContext place) {
    bool has_data = false;
    Stretch rest = content;
    for (int taken = 0; taken < MOST_LABELS_ON_A_LINE && !stretch_is_empty(rest); taken++) {
        if (taken > 0 && (find_remark(content) <= rest.begin || !starts_with_label(rest))) {
            break;
        }
        Role role = take_values(&rest, place);
        if (role == ROLE_PROSE) {
            break;
        }
        has_data |= role == ROLE_DATA;
    }
    if (rest.begin == content.begin) {
        assign_words(content, ROLE_PROSE);
    } else {
        assign_remark(rest);
    }
    return has_data;
}

// Words of the answer's letters are an answer alone, or after values, an arrow or a label.
bool assign_line(Stretch content, LineContext place) {
    Stretch words = find_answer_words(content);
    if (stretch_is_empty(words)) {
        return assign_parts(content, place);
    }
    Stretch head = stretch_part(&content, content.begin, words.begin);
    Stretch remark = stretch_part(&head, find_remark(head), head.end);
    Stretch values = stretch_part(&head, head.begin, remark.begin);
    bool has_data = !stretch_is_empty(values) && assign_parts(values, place);
    bool is_announced = role_of(label_of(remark), ROLE_REMARK) == ROLE_LABEL ||
                        remark.begin + arrow_length(&remark, remark.begin) == remark.end;
    stretch_give_role(remark, is_announced ? ROLE_LABEL : ROLE_REMARK);
    Role before = stretch_is_empty(head) ? ROLE_LABEL : head.source->roles[head.end - 1];
    if (before != ROLE_LABEL && before != ROLE_DATA) {
        return assign_parts(content, place);
    }
    assign_answer_words(words);
    stretch_give_role(stretch_part(&content, words.end, content.end), ROLE_REMARK);
    return has_data;
}
