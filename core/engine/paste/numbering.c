#include "engine/paste/numbering.h"

#include "engine/paste/attempt.h"
#include "engine/paste/stretch.h"

#include <string.h>

enum {
    MOST_DIGITS = 5,
    SURE_RUN = 4, // fewer numbers in a row often count up by chance
};

// "12", "12.", "12:" or "12 |" at the start of a line. `value` is -1 if there is none.
typedef struct {
    Stretch text;
    int value;
} LineNumber;

static LineNumber number_of(Stretch line) {
    const char *plain = line.source->plain;
    int value = 0;
    int end = line.begin;
    for (; end < line.end && end < line.begin + MOST_DIGITS && is_digit(plain[end]); end++) {
        value = 10 * value + plain[end] - '0';
    }
    bool has_digits = end > line.begin;
    Stretch rest = stretch_part(&line, end, line.end);
    if (!stretch_is_empty(rest) && strchr(rest.begin == end ? ".:)|" : ":|", plain[rest.begin])) {
        end = rest.begin + 1;
    } else if (end < line.end && !is_blank(plain[end])) {
        has_digits = false;
    }
    return (LineNumber){stretch_part(&line, line.begin, end), has_digits ? value : -1};
}

// Takes the lines that count up from `first`, with the blank ones among them. Returns how many.
static int take_run(Stretch *rest, int first, bool marks) {
    int count = 0;
    for (Stretch ahead = *rest; !stretch_is_empty(ahead);) {
        Stretch line = stretch_take_line(&ahead);
        if (stretch_is_empty(line)) {
            continue;
        }
        LineNumber number = number_of(line);
        if (number.value != first + count) {
            break;
        }
        if (marks) {
            stretch_give_role(number.text, ROLE_NUMBERING);
        }
        count++;
        *rest = ahead;
    }
    return count;
}

static bool find_numbers_beside(Source *source, bool marks) {
    bool is_found = false;
    // Right under other numbers, a column that counts up is more likely the first of a grid.
    bool is_under_data = false;
    for (Stretch rest = whole_source(source, NULL); !stretch_is_empty(rest);) {
        Stretch run = rest;
        Stretch line = stretch_take_line(&rest);
        if (stretch_is_empty(line)) {
            continue;
        }
        int first = number_of(line).value;
        Stretch ahead = run;
        if (first >= 0 && !is_under_data &&
            take_run(&ahead, first, false) >= (first == 1 ? 2 : SURE_RUN)) {
            take_run(&run, first, marks);
            rest = run;
            is_found = true;
        } else {
            is_under_data = first >= 0;
        }
    }
    return is_found;
}

bool has_numbers_beside(Source *source) {
    return find_numbers_beside(source, false);
}

void mark_numbers_beside(Source *source) {
    find_numbers_beside(source, true);
}

int skip_counting(Cursor *cursor, int most) {
    int count = 0;
    for (; count < most; count++) {
        Cursor ahead = *cursor;
        Token token = cursor_next(&ahead);
        if (token.kind != TOKEN_NUMBER || token.value != count + 1) {
            break;
        }
        *cursor = ahead;
    }
    return count;
}

static bool numbers_an_input(Reading *reading, Cursor data, int count) {
    skip_counting(&data, count);
    return cursor_peek(&data).starts_line &&
           !attempt_front(reading, data, true, NOTHING_SUPPOSED).halted &&
           reading->record.line_count <= count;
}

// The input's own first numbers may happen to continue the column.
static int count_numbers_above(Reading *reading, Cursor data) {
    enum { MOST_CONTINUING = 4 };
    Cursor rest = data;
    int run = skip_counting(&rest, INT32_MAX);
    if (run < 2) {
        return 0;
    }
    Cursor after = data;
    if (read_front(reading, &after, true) && after.offset >= rest.offset) {
        return 0;
    }
    for (int count = run; count >= smaller(run - 1, larger(run - MOST_CONTINUING, 2)); count--) {
        if (numbers_an_input(reading, data, count)) {
            return count;
        }
    }
    // Above an input with a fault, too, so that the fault gets the blame.
    Token next = cursor_peek(&rest);
    bool is_column = rest.line - cursor_peek(&data).span.line >= run - 1;
    return run >= SURE_RUN && is_column && next.starts_line && !is_free_form(data) ? run : 0;
}

void mark_numbers_above(Reading *reading, Cursor data) {
    for (int count = count_numbers_above(reading, data); count > 0; count--) {
        Span span = cursor_next(&data).span;
        memset(reading->source.roles + span.offset, ROLE_NUMBERING, (size_t)span.length);
    }
}
