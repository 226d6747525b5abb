#include "engine/paste/posted.h"

#include "engine/paste/numbering.h"

static bool parse_number(Slice value, int *number) {
    bool is_negative = slice_take(&value, value.data[0] == '-').length > 0;
    uint32_t magnitude = 0;
    bool is_number = slice_to_number(value, TOKEN_MAX_NUMBER, &magnitude);
    *number = is_negative ? -(int)magnitude : (int)magnitude;
    return is_number;
}

// As a judge does, it tells capitals from small letters.
static bool is_same_value(const Source *source, Token token, Slice ours) {
    int number = 0;
    if (parse_number(ours, &number)) {
        return token.kind == TOKEN_NUMBER && token.value == number;
    }
    for (int at = token.span.offset; at < token.span.offset + token.span.length; at++) {
        if (source->plain[at] != PLAIN_INVISIBLE &&
            (ours.length == 0 || *slice_take(&ours, 1).data != source->plain[at])) {
            return false;
        }
    }
    return ours.length == 0;
}

static Slot slot_of_ours(Reading *reading, Slice ours) {
    int number = 0;
    if (parse_number(ours, &number)) {
        return (Slot)NUMBER("ours", number);
    }
    text_set(&reading->answer_word, ours);
    return (Slot)WORDS("ours", reading->answer_word.data);
}

Comparison compare_posted(Reading *reading, Cursor posted) {
    text_clear(&reading->answer);
    if (reading->problem->bindings) {
        run_to_answer(reading->problem, reading->input, &reading->scratch, &reading->answer);
    }
    Comparison comparison = {0};
    Slice ours = text_slice(&reading->answer);
    for (Slice value; (value = next_token(&ours)).length > 0;) {
        comparison.our_count++;
        Token token = cursor_next(&posted);
        if (token.kind == TOKEN_END) {
            continue;
        }
        comparison.posted_count++;
        if (!comparison.first_difference && !is_same_value(posted.source, token, value)) {
            comparison.first_difference = comparison.our_count;
            comparison.differing = token.span;
            comparison.our_value = value;
        }
    }
    while (cursor_next(&posted).kind != TOKEN_END) {
        comparison.posted_count++;
    }
    return comparison;
}

// Whether the values could as well go on from the input's last line.
static bool could_be_more_data(const Record *record, Cursor values) {
    const RecordLine *line = &record->lines[record->line_count - 1];
    const RecordValue *last = &record->values[record->value_count - 1];
    bool is_run = line->format->times.term && !line->format->lines.term;
    if (line->value_count == 0 || field_is_word(last->field) ||
        (!is_run && line->value_count > 1)) {
        return false;
    }
    for (Token token; (token = cursor_next(&values)).kind != TOKEN_END;) {
        if (token.kind != TOKEN_NUMBER || !within(token.value, last->stated)) {
            return false;
        }
    }
    return true;
}

void note_posted(Reading *reading, const Piece *piece) {
    Cursor posted = piece->answer;
    Comparison comparison = compare_posted(reading, posted);
    Cursor unnumbered = posted;
    if (comparison.posted_count == 2 * comparison.our_count &&
        skip_counting(&unnumbered, comparison.our_count) == comparison.our_count) {
        posted = unnumbered;
        comparison = compare_posted(reading, posted);
    }
    Span span = cursor_peek(&posted).span;
    if (piece->is_answer_bare && !comparison_agrees(comparison) &&
        could_be_more_data(&reading->record, posted)) {
        notes_add(&reading->notes, SEVERITY_WARNING, span, PLAIN_MESSAGE("posted_or_data"));
    }
    Message message = MESSAGE("posted_length_differs", NUMBER("posted", comparison.posted_count),
                              NUMBER("ours", comparison.our_count));
    if (comparison_agrees(comparison)) {
        message = MESSAGE(comparison.our_count == 1 ? "posted_agrees" : "posted_all_agree",
                          NUMBER("count", comparison.our_count));
    } else if (comparison.first_difference) {
        span = comparison.differing;
        message = MESSAGE(comparison.our_count == 1 ? "posted_differs" : "posted_differs_at",
                          NUMBER("place", comparison.first_difference),
                          slot_of_ours(reading, comparison.our_value));
    }
    notes_add(&reading->notes, SEVERITY_INFO, span, message);
}
