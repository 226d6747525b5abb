#include "format/format.h"

#include <string.h>

static int saturated(int64_t number) {
    return (int)(number > FORMAT_MAX_NUMBER    ? FORMAT_MAX_NUMBER
                 : number < -FORMAT_MAX_NUMBER ? -FORMAT_MAX_NUMBER
                                               : number);
}

static int operate(char operation, int64_t left, int64_t right) {
    switch (operation) {
    case '+':
        return saturated(left + right);
    case '-':
        return saturated(left - right);
    case '*':
        return saturated(left * right);
    case '/':
        return right == 0 ? 0 : (int)(left / right);
    default: {
        // Any base but 0 and ±1 has saturated after 30 rounds.
        int power = 1;
        for (int64_t round = right > 32 ? 32 + right % 2 : right; round > 0; round--) {
            power = saturated(power * left);
        }
        return power;
    }
    }
}

static int term_value(const Term *term, const FieldValues *values) {
    if (!term->left) {
        return term->operation == TERM_FIELD ? values->of[term->value] : term->value;
    }
    return operate(term->operation, term_value(term->left, values),
                   term_value(term->right, values));
}

int expression_value(Expression expression, const FieldValues *values) {
    return expression.term ? term_value(expression.term, values) : 1;
}

int expression_field(Expression expression) {
    const Term *term = expression.term;
    return term && term->operation == TERM_FIELD ? term->value : -1;
}

int expression_shifted_field(Expression expression) {
    const Term *term = expression.term;
    bool is_shifted = term && (term->operation == '+' || term->operation == '-') &&
                      term->right->operation == TERM_NUMBER;
    return expression_field((Expression){.term = is_shifted ? term->left : term});
}

static bool term_mentions(const Term *term, int field) {
    return term && ((term->operation == TERM_FIELD && term->value == field) ||
                    term_mentions(term->left, field) || term_mentions(term->right, field));
}

bool expression_mentions(Expression expression, const Field *field) {
    return term_mentions(expression.term, field->index);
}

static Range choice_range(const Choice *choice, const FieldValues *values) {
    return RANGE(term_value(choice->min.term, values), term_value(choice->max.term, values));
}

static Range joined(Range first, Range second) {
    return RANGE(smaller(first.min, second.min), larger(first.max, second.max));
}

Range field_range(const Field *field, const FieldValues *values) {
    if (field_is_word(field)) {
        return RANGE(0, field->choice_count - 1);
    }
    Range range = choice_range(field->choices, values);
    for (int index = 1; index < field->choice_count; index++) {
        range = joined(range, choice_range(&field->choices[index], values));
    }
    return range;
}

Range field_accepted_range(const Field *field, const FieldValues *values) {
    Range range = field_range(field, values);
    return field->accepted.min.term ? joined(range, choice_range(&field->accepted, values)) : range;
}

bool field_allows(const Field *field, int number, const FieldValues *values) {
    if (field_is_word(field) || (field->choice_count == 1 && field->step == 1)) {
        return true;
    }
    for (int index = 0; index < field->choice_count; index++) {
        Range range = choice_range(&field->choices[index], values);
        if (within(number, range) && (number - range.min) % field->step == 0) {
            return true;
        }
    }
    return false;
}

// Each field's bounds are worked out once, in order, so that long chains of them stay cheap.
typedef struct {
    Range of[FORMAT_MAX_FIELDS];
} FieldBounds;

static Range term_bounds(const Term *term, const FieldBounds *bounds) {
    if (!term->left) {
        return term->operation == TERM_FIELD ? bounds->of[term->value]
                                             : RANGE(term->value, term->value);
    }
    Range left = term_bounds(term->left, bounds);
    Range right = term_bounds(term->right, bounds);
    Range result = RANGE(FORMAT_MAX_NUMBER, -FORMAT_MAX_NUMBER);
    for (int corner = 0; corner < 4; corner++) {
        int value = operate(term->operation, corner & 1 ? left.max : left.min,
                            corner & 2 ? right.max : right.min);
        result = joined(result, RANGE(value, value));
    }
    // With these signs, the extremes need not be at the corners.
    bool is_power = term->operation == '^';
    if (is_power ? left.min < 0
                 : term->operation == '/' && within(0, right) && right.min < right.max) {
        int most = larger(larger(left.max, -left.min), 1);
        most = is_power ? operate('^', most, right.max) : most;
        return RANGE(-most, most);
    }
    return result;
}

static Range choice_bounds(const Choice *choice, const FieldBounds *bounds) {
    return RANGE(term_bounds(choice->min.term, bounds).min,
                 term_bounds(choice->max.term, bounds).max);
}

static FieldBounds all_bounds(const Format *format, bool accepted) {
    FieldBounds bounds = {0};
    for (const Field *field = format->fields; field < format->fields + format->field_count;
         field++) {
        Range range = field_is_word(field) ? RANGE(0, field->choice_count - 1)
                                           : choice_bounds(field->choices, &bounds);
        for (int index = 1; !field_is_word(field) && index < field->choice_count; index++) {
            range = joined(range, choice_bounds(&field->choices[index], &bounds));
        }
        bool is_wider = accepted && field->accepted.min.term;
        bounds.of[field->index] =
            is_wider ? joined(range, choice_bounds(&field->accepted, &bounds)) : range;
    }
    return bounds;
}

Range expression_bounds(const Format *format, Expression expression, bool accepted) {
    FieldBounds bounds = all_bounds(format, accepted);
    return expression.term ? term_bounds(expression.term, &bounds) : RANGE(1, 1);
}

Range field_bounds(const Format *format, const Field *field, bool accepted) {
    return all_bounds(format, accepted).of[field->index];
}

static int written_length(int number) {
    int length = number <= 0;
    for (; number != 0; number /= 10) {
        length++;
    }
    return length;
}

static int longest_value(const Format *format, const Field *field) {
    Range bounds = field_bounds(format, field, false);
    int longest = larger(written_length(bounds.min), written_length(bounds.max));
    for (int index = 0; field_is_word(field) && index < field->choice_count; index++) {
        longest = larger(index > 0 ? longest : 0, (int)strlen(field->choices[index].word));
    }
    return longest;
}

static int most(const Format *format, Expression count) {
    return larger(expression_bounds(format, count, false).max, 0);
}

FormatSize format_largest(const Format *format) {
    FormatSize size = {0};
    int groups = 1;
    for (const FormatLine *line = format->lines; line < format->lines + format->line_count;
         line++) {
        groups = line->groups.term || !line->is_in_group ? most(format, line->groups) : groups;
        int width = 0;
        for (int index = 0; index < line->field_count; index++) {
            width += longest_value(format, &line->fields[index]) + !line->is_packed;
        }
        int lines = operate('*', groups, most(format, line->lines));
        size.lines += lines;
        size.bytes += operate('*', lines, operate('*', width, most(format, line->times)) + 1);
    }
    return size;
}

bool field_is_count(const Format *format, const Field *field) {
    bool is_count = false;
    for (const FormatLine *line = format->lines; line < format->lines + format->line_count;
         line++) {
        is_count |= expression_mentions(line->lines, field) ||
                    expression_mentions(line->times, field) ||
                    expression_mentions(line->groups, field);
    }
    return is_count;
}

const FormatLine *format_grid(const Format *format) {
    for (int index = 0; index < format->line_count; index++) {
        if (line_is_grid(&format->lines[index])) {
            return &format->lines[index];
        }
    }
    return NULL;
}

const Field *format_field(const Format *format, const char *name) {
    for (int index = 0; index < format->field_count; index++) {
        if (strcmp(format->fields[index].name, name) == 0) {
            return &format->fields[index];
        }
    }
    return NULL;
}

const FormatLine *line_of_field(const Format *format, const Field *field) {
    const FormatLine *line = format->lines;
    while (field >= line->fields + line->field_count) {
        line++;
    }
    return line;
}
