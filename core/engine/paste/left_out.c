#include "engine/paste/left_out.h"

#include "engine/paste/stretch.h"

static bool covers(const Cursor *cursor, int offset, Role role) {
    return cursor->source && offset >= cursor->offset && offset < cursor->end &&
           (cursor->roles & 1U << role);
}

static bool is_left_out(const Reading *reading, int offset) {
    Role role = reading->source.roles[offset];
    if (role != ROLE_DATA && role != ROLE_ANSWER) {
        return role != ROLE_BREAK;
    }
    for (int index = 0; index < reading->piece_count; index++) {
        const Piece *piece = &reading->pieces[index];
        if (covers(&piece->data, offset, role) || covers(&piece->answer, offset, role)) {
            return false;
        }
    }
    return true;
}

bool next_left_out(const Reading *reading, Cursor *cursor, Span *span) {
    const char *plain = reading->source.plain;
    int begin = cursor->offset;
    while (begin < cursor->end &&
           (is_blank(plain[begin]) || plain[begin] == '\n' || !is_left_out(reading, begin))) {
        begin++;
    }
    int end = begin;
    for (int at = begin; at < cursor->end && plain[at] != '\n'; at++) {
        if (!is_blank(plain[at])) {
            if (!is_left_out(reading, at)) {
                break;
            }
            end = at + 1;
        }
    }
    cursor_move_to(cursor, begin);
    *span = (Span){begin, end - begin, cursor->line, cursor->column};
    cursor_move_to(cursor, end);
    return end > begin;
}

static bool is_only_marks(const Source *source, Span span) {
    for (int at = span.offset; at < span.offset + span.length; at++) {
        if (!is_blank(source->plain[at]) && source->roles[at] != ROLE_MARK &&
            source->roles[at] != ROLE_NUMBERING) {
            return false;
        }
    }
    return true;
}

static bool is_under_an_error(const Notes *notes, Span span) {
    enum { MOST_CHECKED = 200 };
    for (int index = 0; index < notes->count && index < MOST_CHECKED; index++) {
        const Note *note = &notes->list[index];
        if (note->severity == SEVERITY_ERROR && note->span.length > 0 &&
            note->span.offset >= span.offset && note->span.offset < span.offset + span.length) {
            return true;
        }
    }
    return false;
}

void note_left_out(Reading *reading) {
    enum { MOST_NAMED = 5 };
    const Piece *piece = &reading->pieces[reading->picked - 1];
    Cursor cursor = cursor_at_start(&reading->source);
    cursor_move_to(&cursor, reading->picked > 1 ? piece[-1].end : 0);
    cursor.end = reading->picked < reading->piece_count ? piece->end : cursor.end;

    Span first_marks = {0};
    Span first_unnamed = {0};
    Span first_number = {0};
    int marks = 0;
    int words = 0;
    for (Span span; next_left_out(reading, &cursor, &span);) {
        Role role = reading->source.roles[span.offset];
        if (role == ROLE_TEST_COUNT) {
            notes_add(&reading->notes, SEVERITY_INFO, span, PLAIN_MESSAGE("test_count"));
        } else if (is_only_marks(&reading->source, span) && role == ROLE_NUMBERING) {
            first_number = first_number.length > 0 ? first_number : span;
        } else if (is_only_marks(&reading->source, span)) {
            first_marks = marks++ == 0 ? span : first_marks;
        } else if (is_under_an_error(&reading->notes, span)) {
            continue;
        } else if (++words <= MOST_NAMED) {
            notes_add(&reading->notes, SEVERITY_INFO, span, PLAIN_MESSAGE("left_out"));
        } else if (words == MOST_NAMED + 1) {
            first_unnamed = span;
        }
    }
    if (words > MOST_NAMED) {
        notes_add(&reading->notes, SEVERITY_INFO, first_unnamed,
                  MESSAGE("more_left_out", NUMBER("count", words - MOST_NAMED)));
    }
    if (first_number.length > 0) {
        notes_add(&reading->notes, SEVERITY_INFO, first_number,
                  PLAIN_MESSAGE("line_numbers_left_out"));
    }
    if (marks > 0) {
        notes_add(&reading->notes, SEVERITY_INFO, first_marks,
                  MESSAGE("marks_left_out", NUMBER("count", marks)));
    }
}
