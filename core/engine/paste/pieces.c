// Titles and labels cut the text into sections. Within one, an input ends where its own counts
// say. What follows must then be its answer or another input, or the counts are in doubt.
#include "engine/paste/pieces.h"

#include "engine/paste/answer_words.h"
#include "engine/paste/attempt.h"
#include "engine/paste/groups.h"
#include "engine/paste/labels.h"
#include "engine/paste/numbering.h"
#include "engine/paste/posted.h"

#include <string.h>

enum {
    MOST_PROBES = 256, // searches for the start of an input, which keeps the time linear
    MOST_ANSWER_LINES = 8192,
    MOST_LONE_COUNTS = 5, // how many lines of one value an input may begin with
};

typedef struct {
    Reading *reading;
    int end_of_data;
    int probes_left;
    bool overflowed;
    Label answer_label; // of the last piece's answer
    Cursor answer_above;
    int counted_offset; // just past the start of the input whose answer has `answer_length` values
    int answer_length;
} Splitter;

static Cursor up_to(Cursor cursor, int end) {
    cursor.end = end;
    return cursor;
}

static bool starts_an_input(Splitter *splitter, Cursor cursor, bool strictly) {
    return splitter->probes_left-- > 0 && read_front(splitter->reading, &cursor, strictly);
}

static Piece *last_piece(const Splitter *splitter) {
    Reading *reading = splitter->reading;
    return reading->piece_count > 0 ? &reading->pieces[reading->piece_count - 1] : NULL;
}

static void add_piece(Splitter *splitter, Cursor data) {
    Reading *reading = splitter->reading;
    if (reading->piece_count == READING_MAX_PIECES) {
        splitter->overflowed = true;
        return;
    }
    reading->pieces[reading->piece_count++] =
        (Piece){data, splitter->answer_above, data.end, false};
    splitter->answer_label = splitter->answer_above.source ? LABEL_ANSWER : LABEL_NONE;
    splitter->answer_above = (Cursor){0};
}

static int lines_to_next_value(Cursor cursor) {
    return cursor_peek(&cursor).span.line - cursor.line;
}

// Some blogs put a blank line after every line, so a gap is one wider than the input's first.
static int usual_gap(Cursor cursor) {
    enum { WIDEST_FIRST_LINE = 8 };
    for (int values = 0; values < WIDEST_FIRST_LINE; values++) {
        cursor_next(&cursor);
        if (cursor_ends_line(&cursor)) {
            return lines_to_next_value(cursor);
        }
    }
    return 1;
}

static bool has_words_before_next_value(Cursor cursor) {
    Token data = cursor_peek(&cursor);
    cursor.roles |= 1U << ROLE_PROSE;
    return cursor_peek(&cursor).span.offset < data.span.offset;
}

// Whether the next value has words before it on its line.
static bool follows_words(Cursor cursor) {
    const Source *source = cursor.source;
    int at = cursor_peek(&cursor).span.offset;
    while (at > cursor.offset && source->plain[at - 1] != '\n' &&
           (is_blank(source->plain[at - 1]) || source->roles[at - 1] == ROLE_MARK)) {
        at--;
    }
    return at > cursor.offset && source->roles[at - 1] == ROLE_PROSE;
}

static bool ends_in_remark(Cursor line_end) {
    const Source *source = line_end.source;
    int at = line_end.offset;
    while (at < source->length && is_blank(source->plain[at])) {
        at++;
    }
    return at < source->length && source->roles[at] == ROLE_REMARK;
}

static bool take_plain_line(Cursor *cursor) {
    Span span;
    Token first = cursor_peek(cursor);
    // "300x250" is no value, but "#..#" is a row.
    bool is_mixed = first.kind == TOKEN_WORD && is_digit(cursor->source->plain[first.span.offset]);
    bool is_plain = !is_mixed && !follows_words(*cursor);
    cursor_take_line(cursor, &span);
    return is_plain;
}

int count_plain_lines(Cursor data, int most) {
    int count = 0;
    while (count < most && !cursor_is_exhausted(&data)) {
        count += take_plain_line(&data);
    }
    return count;
}

// An answer is one line, or a run of lines of one value. Returns the place after it.
static Cursor skip_answer(Splitter *splitter, Cursor cursor) {
    Cursor ends[MOST_LONE_COUNTS + 1] = {cursor};
    int lines = 0;
    for (Cursor ahead = cursor; lines == 0 || !has_words_before_next_value(ahead); lines++) {
        bool has_value = cursor_next(&ahead).kind != TOKEN_END;
        bool is_wide = !cursor_ends_line(&ahead);
        if (is_wide && lines == 0) {
            if (!starts_an_input(splitter, cursor, false)) {
                Span span;
                cursor_take_line(&cursor, &span);
            }
            return cursor;
        }
        if (!has_value || is_wide || lines == MOST_ANSWER_LINES) {
            break;
        }
        ends[(lines + 1) % COUNT_OF(ends)] = ahead;
    }
    // The last lines of the run may be the counts that begin the next input.
    for (int taken = lines > MOST_LONE_COUNTS ? lines - MOST_LONE_COUNTS : 0; taken < lines;
         taken++) {
        Cursor end = ends[taken % COUNT_OF(ends)];
        if (starts_an_input(splitter, end, true)) {
            return end;
        }
    }
    return ends[lines % COUNT_OF(ends)];
}

// With no label, stray numbers pass for the answer only if they agree, or stand clearly apart.
static Cursor skip_bare_answer(Splitter *splitter, Cursor data, Cursor after, bool is_apart) {
    Cursor end = skip_answer(splitter, after);
    if (end.offset == after.offset || !read_front(splitter->reading, &data, false) ||
        reading_has_error(splitter->reading)) {
        return after;
    }
    Comparison comparison = compare_posted(splitter->reading, up_to(after, end.offset));
    Span span;
    Cursor first_line = after;
    bool looks_like_one = comparison.posted_count == comparison.our_count ||
                          (comparison.our_count > 1 && cursor_take_line(&first_line, &span) == 1);
    return comparison_agrees(comparison) || (is_apart && looks_like_one) ? end : after;
}

// An input that cannot be read runs to the first gap that a sound one follows.
static Cursor take_broken_input(Splitter *splitter, Cursor data) {
    int usual = usual_gap(data);
    Cursor after = data;
    // "시간 제한: 1" and "2048 (Easy)" are lines of their own, whatever follows them.
    for (bool is_heading = true; !cursor_is_exhausted(&after);) {
        is_heading &= !take_plain_line(&after) || ends_in_remark(after);
        bool is_gap = is_heading || lines_to_next_value(after) > usual;
        if (is_gap && starts_an_input(splitter, after, true)) {
            add_piece(splitter, up_to(data, after.offset));
            return after;
        }
    }
    add_piece(splitter, data);
    return after;
}

// Whether the lines at `rest`, which are no input, may be kept apart from the one before them.
static bool stands_apart(Splitter *splitter, Cursor data, Cursor rest) {
    Cursor second_line = rest;
    Span span;
    cursor_take_line(&second_line, &span);
    bool is_paragraph =
        lines_to_next_value(rest) > usual_gap(data) && !cursor_is_exhausted(&second_line);
    if (blames_group_count(splitter->reading, data)) {
        return false;
    }
    return is_paragraph ||
           (has_words_before_next_value(rest) && !blames_a_count(splitter->reading, data));
}

// Adds the piece at the front of `data`, and returns the place after it.
static Cursor take_input(Splitter *splitter, Cursor data) {
    mark_numbers_above(splitter->reading, data);
    Cursor after = data;
    if (!read_front(splitter->reading, &after, false)) {
        return take_broken_input(splitter, data);
    }
    Cursor rest = after;
    if (!cursor_is_exhausted(&after) && !splitter->reading->problem->answer_letters) {
        rest =
            skip_bare_answer(splitter, data, after, lines_to_next_value(after) > usual_gap(data));
    }
    bool is_followed = !cursor_is_exhausted(&rest) && !starts_an_input(splitter, rest, false);
    if (is_followed && !stands_apart(splitter, data, rest)) {
        return take_broken_input(splitter, data);
    }
    add_piece(splitter, up_to(data, after.offset));
    if (rest.offset > after.offset && !splitter->overflowed) {
        last_piece(splitter)->answer = up_to(after, rest.offset);
        last_piece(splitter)->end = rest.offset;
        last_piece(splitter)->is_answer_bare = true;
        splitter->answer_label = LABEL_OUTPUT;
    }
    return rest;
}

static int end_of_role(const Source *source, int offset, unsigned roles) {
    while (offset < source->length && (roles & 1U << source->roles[offset])) {
        offset++;
    }
    return offset;
}

static int end_of_data(const Source *source) {
    int end = source->length;
    while (end > 0 && (source->roles[end - 1] != ROLE_DATA || source->plain[end - 1] == '\n' ||
                       is_blank(source->plain[end - 1]))) {
        end--;
    }
    return end;
}

static int end_of_section(const Source *source, int offset) {
    return end_of_role(source, offset, ~(1U << ROLE_TITLE | 1U << ROLE_LABEL));
}

// Where both "정답" and "출력" are given, the second is what the poster's program printed.
static void attach_answer(Splitter *splitter, Cursor answer, Label label, bool input_follows) {
    Piece *piece = last_piece(splitter);
    if (label == LABEL_WRONG_OUTPUT) {
        return;
    }
    bool answers_come_first = piece && piece->answer.source && piece->answer.end <= piece->data.end;
    if (!piece || (answers_come_first && input_follows)) {
        splitter->answer_above = answer;
    } else if (label > splitter->answer_label) {
        piece->answer = answer;
        piece->end = answer.end;
        piece->is_answer_bare = false;
        splitter->answer_label = label;
    }
}

static int count_values(Cursor cursor) {
    int count = 0;
    while (cursor_next(&cursor).kind != TOKEN_END) {
        count++;
    }
    return count;
}

// How many values our answer to the input at `data` has, or 0 if it cannot be read.
static int answer_length(Splitter *splitter, Cursor data) {
    if (splitter->counted_offset != data.offset + 1) {
        splitter->counted_offset = data.offset + 1;
        Cursor nothing = up_to(data, data.offset);
        bool is_read =
            read_front(splitter->reading, &data, false) && !reading_has_error(splitter->reading);
        splitter->answer_length =
            is_read ? compare_posted(splitter->reading, nothing).our_count : 0;
    }
    return splitter->answer_length;
}

// Takes the label at `cursor` with its values, which are on its own line or on those below.
static void take_label(Splitter *splitter, Cursor *cursor) {
    Source *source = &splitter->reading->source;
    int begin = cursor->offset;
    int name_end = end_of_role(source, begin, 1U << ROLE_LABEL);
    Stretch name = stretch_trimmed((Stretch){.source = source, .begin = begin, .end = name_end});
    Label label = label_of(name);
    label = label < LABEL_OUTPUT ? LABEL_OUTPUT : label;
    cursor_move_to(cursor, name_end);
    cursor->end = end_of_section(source, name_end);

    Cursor answer = *cursor;
    if (splitter->reading->problem->answer_letters) {
        answer = answer_words_from(answer, name_end);
        if (answer.source) {
            attach_answer(splitter, answer, label, answer.end < splitter->end_of_data);
            cursor_move_to(cursor, answer.end);
        }
        return;
    }
    answer.roles = 1U << ROLE_ANSWER;
    const Piece *piece = last_piece(splitter);
    Cursor below = skip_answer(splitter, *cursor);
    if (!piece && !starts_an_input(splitter, below, true)) {
        below = *cursor;
    }
    int lines_below = below.line - cursor->line;
    int values_below = count_values(up_to(*cursor, below.offset));
    // In "출력 1" with values below it, the 1 only numbers the title.
    bool ends_in_sign = !stretch_is_empty(name) && strchr(":=>", source->plain[name.end - 1]);
    // But a long answer may begin on the label's line and go on below it.
    bool goes_on = false;
    if (values_below > 0 && values_below <= lines_below && count_values(answer) == 1) {
        int length = answer_length(splitter, piece ? piece->data : below);
        goes_on = ends_in_sign ? length > 1 : length == values_below + 1;
    }
    if (goes_on) {
        answer.roles |= 1U << ROLE_DATA;
        answer.end = below.offset;
        *cursor = below;
    } else if (values_below > 0 && (cursor_is_exhausted(&answer) || !ends_in_sign)) {
        answer = up_to(*cursor, below.offset);
        *cursor = below;
    } else {
        Cursor end = answer;
        while (cursor_next(&end).kind != TOKEN_END) {
        }
        answer.end = end.offset;
    }
    if (!cursor_is_exhausted(&answer)) {
        attach_answer(splitter, answer, label, cursor->offset < splitter->end_of_data);
    }
}

// Beside a sound input, numbers among words are part of those words, as is one line of numbers.
static void drop_stray_lines(Reading *reading) {
    bool is_stray[READING_MAX_PIECES];
    bool any_is_sound = false;
    for (int index = 0; index < reading->piece_count; index++) {
        Cursor data = reading->pieces[index].data;
        bool is_sound = read_front(reading, &data, false);
        is_stray[index] = !is_sound && count_plain_lines(data, 2) < 2;
        any_is_sound |= is_sound;
    }
    int kept = 0;
    for (int index = 0; index < reading->piece_count; index++) {
        if (!any_is_sound || !is_stray[index]) {
            reading->pieces[kept++] = reading->pieces[index];
        }
    }
    reading->piece_count = kept;
}

// A title such as "// test 2" may stand between the tests of one input.
static int end_of_tests(Splitter *splitter, Cursor section) {
    Reading *reading = splitter->reading;
    const Source *source = section.source;
    if (!is_counted_groups(problem_format(reading->problem)) || section.end == source->length ||
        cursor_is_exhausted(&section) || splitter->probes_left-- <= 0) {
        return section.end;
    }
    Cursor tests = up_to(section, end_of_role(source, section.end, ~(1U << ROLE_LABEL)));
    bool goes_on = read_front(reading, &tests, true) && tests.offset > section.end;
    return goes_on ? end_of_section(source, tests.offset) : section.end;
}

// Adds the piece at the front of `data`, with any answer of words in it or right after it.
static Cursor take_answered_input(Splitter *splitter, Cursor data) {
    Cursor rest = take_input(splitter, data);
    Piece *piece = last_piece(splitter);
    if (!splitter->reading->problem->answer_letters || piece->answer.source) {
        return rest;
    }
    Cursor start = data;
    cursor_next(&start);
    piece->answer = answer_words_from(start, rest.offset);
    if (piece->answer.source) {
        piece->end = larger(piece->end, piece->answer.end);
        splitter->answer_label = LABEL_OUTPUT;
    }
    return rest;
}

bool find_pieces(Reading *reading) {
    const Source *source = &reading->source;
    Splitter splitter = {
        .reading = reading, .end_of_data = end_of_data(source), .probes_left = MOST_PROBES};
    reading->piece_count = 0;
    Cursor cursor = cursor_at_start(source);
    while (cursor.offset < source->length && !splitter.overflowed) {
        if (source->roles[cursor.offset] == ROLE_LABEL) {
            take_label(&splitter, &cursor);
        } else {
            cursor_move_to(&cursor, end_of_role(source, cursor.offset, 1U << ROLE_TITLE));
            cursor.end = end_of_section(source, cursor.offset);
            cursor.end = end_of_tests(&splitter, cursor);
        }
        while (!cursor_is_exhausted(&cursor) && !splitter.overflowed) {
            cursor.at_line_start = true;
            cursor = take_answered_input(&splitter, cursor);
        }
        cursor_move_to(&cursor, cursor.end);
    }
    if (reading->piece_count > 1) {
        drop_stray_lines(reading);
    }
    if (reading->piece_count == 0) {
        add_piece(&splitter, cursor_at_start(source));
    }
    return !splitter.overflowed;
}
