#include "engine/paste/roles.h"

#include "engine/paste/labels.h"
#include "engine/paste/marks.h"

#include <string.h>

enum { MOST_LABELS_ON_A_LINE = 4, SHORTEST_INPUT = 9 };

// Gives the stretch the role of data, and returns how many values it holds, if it is data.
static int try_as_data(Stretch stretch) {
    stretch_give_role(stretch, ROLE_DATA);
    mark_separators(stretch);
    return stretch_count_values(stretch);
}

// "정답 5" and "답은 5입니다": the one number in a short sentence.
static Stretch only_number_in(Stretch stretch) {
    const char *plain = stretch.source->plain;
    Stretch number = stretch_part(stretch, stretch.end, stretch.end);
    for (int at = stretch.begin; at < stretch.end; at++) {
        if (!is_digit(plain[at])) {
            continue;
        }
        if (!stretch_is_empty(number) && number.end < at) {
            return stretch_part(stretch, stretch.end, stretch.end);
        }
        if (stretch_is_empty(number)) {
            number.begin = at - stretch_has_at(stretch, at - 1, "-");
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

static void assign_words(Stretch words, Role otherwise) {
    Label label = label_of(words);
    Role role = role_of(label, otherwise);
    stretch_give_role(words, role);
    if (role == ROLE_LABEL && !label_names_example(words)) {
        stretch_give_role(only_number_in(words), ROLE_ANSWER);
    }
}

// The end of what could be a label: "입력:", "ex)", "[name] [3:12]".
static int end_of_label(Stretch stretch) {
    const char *plain = stretch.source->plain;
    int end = stretch.begin;
    for (int at = stretch.begin; at < stretch.end; at++) {
        if (strchr(":=)]", plain[at])) {
            end = at + 1;
        } else if (end > stretch.begin && is_digit(plain[at]) && plain[stretch.begin] != '[') {
            break;
        }
    }
    return end;
}

// Where the values at the front stop, as in "2 1 4 53 답: 5".
static int end_of_values(Stretch stretch) {
    const char *plain = stretch.source->plain;
    int word_begin = stretch.begin;
    for (int at = stretch.begin; at < stretch.end; at++) {
        if (plain[at] == ' ') {
            word_begin = at;
        } else if (plain[at] == PLAIN_FOREIGN || (at > word_begin && is_ascii_letter(plain[at]) &&
                                                  is_ascii_letter(plain[at - 1]) &&
                                                  !strchr(stretch.letters, plain[at] & ~0x20))) {
            return word_begin;
        }
    }
    return stretch.end;
}

static bool starts_with_label(Stretch stretch) {
    int end = end_of_label(stretch);
    return label_of(stretch_part(stretch, stretch.begin,
                                 end > stretch.begin ? end : stretch.end)) != LABEL_NONE;
}

// Takes "LABEL values" or "values" off the front of `rest`, if what is then left is nothing, a
// remark or another label. Returns the role of the values, or ROLE_PROSE if it took nothing.
static Role take_values(Stretch *rest) {
    Stretch head = stretch_part(*rest, rest->begin, find_remark(*rest));
    if (try_as_data(head) > 0) {
        *rest = stretch_part(*rest, head.end, rest->end);
        return ROLE_DATA;
    }
    bool starts_with_value = is_digit(rest->source->plain[rest->begin]);
    Stretch name =
        stretch_part(head, head.begin, starts_with_value ? head.begin : end_of_label(head));
    bool ignored = false;
    Stretch after = strip_marks(stretch_part(head, name.end, head.end), &ignored);
    Stretch values = stretch_part(after, after.begin, end_of_values(after));
    Stretch tail = stretch_part(after, values.end, after.end);
    Label label = label_of(name);
    bool is_answer = role_of(label, ROLE_DATA) == ROLE_LABEL;
    bool is_chat = stretch_has_at(name, name.begin, "[") && stretch_has_at(name, name.end - 1, "]");
    int least = label == LABEL_EXAMPLE || starts_with_value ? 2 : 1;
    if ((label == LABEL_NONE && !is_chat && !starts_with_value) || try_as_data(values) < least ||
        (!stretch_is_empty(tail) && !is_answer && !starts_with_label(tail))) {
        return ROLE_PROSE;
    }
    stretch_give_role(name, role_of(label, ROLE_REMARK));
    if (is_answer) {
        stretch_give_role(values, ROLE_ANSWER);
    }
    *rest = stretch_part(*rest, stretch_is_empty(tail) ? head.end : values.end, rest->end);
    return is_answer ? ROLE_ANSWER : ROLE_DATA;
}

// What follows values on their line: "// N", "-> 8", "(답: 8)".
static void assign_remark(Stretch remark) {
    int arrow = arrow_length(remark, remark.begin);
    Stretch inside = stretch_part(remark, remark.begin + arrow, remark.end);
    if (arrow > 0 && try_as_data(inside) > 0) {
        stretch_give_role(remark, ROLE_LABEL);
        stretch_give_role(inside, ROLE_ANSWER);
        return;
    }
    stretch_give_role(remark, ROLE_REMARK);
    Label label = label_of(remark);
    if (role_of(label, ROLE_REMARK) == ROLE_LABEL && !stretch_is_empty(only_number_in(remark))) {
        assign_words(remark, ROLE_REMARK);
    }
}

// Returns whether the line holds data.
static bool assign_content(Stretch content) {
    bool has_data = false;
    Stretch rest = content;
    for (int taken = 0; taken < MOST_LABELS_ON_A_LINE && !stretch_is_empty(rest); taken++) {
        bool is_remark =
            taken > 0 && find_remark(stretch_part(content, content.begin, rest.end)) <= rest.begin;
        Role role = is_remark ? ROLE_PROSE : take_values(&rest);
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

// A fence with a language after it, or alone. One that wraps a line of data is only marks.
static bool is_fence(Stretch line) {
    bool opens = stretch_has_at(line, line.begin, "```") || stretch_has_at(line, line.begin, "~~~");
    return opens &&
           (line.end - line.begin == 3 ||
            (is_ascii_letter(line.source->plain[line.begin + 3]) &&
             !memchr(line.source->plain + line.begin, ' ', (size_t)(line.end - line.begin))));
}

// A whole input may be commented out, but a single commented line among plain ones was switched
// off on purpose, or is a heading such as "# 1". A long one that stands apart is a whole input.
typedef struct {
    bool is_long;
    Stretch lone; // the last data line, if it is commented and the one before it is not
    bool last_was_commented;
    bool any_was_plain;
} Comments;

static void follow_comments(Comments *comments, Stretch content, bool is_commented) {
    if (!is_commented) {
        stretch_give_role(comments->lone, ROLE_REMARK);
    }
    comments->lone = is_commented && !comments->last_was_commented ? content : (Stretch){0};
    comments->is_long = is_commented && content.end - content.begin >= SHORTEST_INPUT;
    comments->last_was_commented = is_commented;
    comments->any_was_plain |= !is_commented;
}

void assign_roles(Source *source, const Problem *problem) {
    memset(source->roles, ROLE_DATA, (size_t)source->length);
    Stretch whole = {source, problem->letters, 0, source->length};
    Comments comments = {0};
    bool seen_data = false;
    for (int begin = 0, end; begin < source->length; begin = end + 1) {
        const char *newline = memchr(source->plain + begin, '\n', (size_t)(source->length - begin));
        end = newline ? (int)(newline - source->plain) : source->length;
        Stretch line = stretch_part(whole, begin, end);
        bool is_commented = false;
        if (is_fence(line)) {
            stretch_give_role(line, ROLE_MARK);
            continue;
        }
        Stretch content = strip_marks(line, &is_commented);
        bool is_problem_number = content.end - content.begin == (int)strlen(problem->id) &&
                                 stretch_has_at(content, content.begin, problem->id);
        if (is_problem_number && !seen_data) {
            stretch_give_role(content, ROLE_TITLE);
        } else if (!stretch_is_empty(content) && assign_content(content)) {
            seen_data = true;
            follow_comments(&comments, content, is_commented);
        } else if (comments.is_long) {
            comments.lone = (Stretch){0};
        }
    }
    if (comments.any_was_plain) {
        stretch_give_role(comments.lone, ROLE_REMARK);
    }
}
