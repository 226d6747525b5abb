#include "engine/paste/posted.h"

static int take_number(Slice *lines) {
    Slice line = slice_cut(lines, '\n');
    size_t sign = line.data[0] == '-';
    uint32_t magnitude = 0;
    slice_to_number((Slice){line.data + sign, line.length - sign}, TOKEN_MAX_NUMBER, &magnitude);
    return sign ? -(int)magnitude : (int)magnitude;
}

Comparison compare_posted(Reading *reading, Cursor posted) {
    Text answer = text_over(reading->answer, sizeof reading->answer);
    run_to_answer(reading->problem, reading->input.bytes, &reading->scratch, &answer);
    Comparison comparison = {0};
    for (Slice ours = slice_of(answer.data); ours.length > 0;) {
        int value = take_number(&ours);
        comparison.our_count++;
        Token token = cursor_next(&posted);
        if (token.kind == TOKEN_END) {
            continue;
        }
        comparison.posted_count++;
        if (!comparison.first_difference && (token.kind != TOKEN_NUMBER || token.value != value)) {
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

void note_posted(Reading *reading, Cursor posted) {
    Comparison comparison = compare_posted(reading, posted);
    Span span = cursor_peek(posted).span;
    Message message = MESSAGE("posted_length_differs", NUMBER("posted", comparison.posted_count),
                              NUMBER("ours", comparison.our_count));
    if (comparison_agrees(comparison)) {
        message = MESSAGE(comparison.our_count == 1 ? "posted_agrees" : "posted_all_agree",
                          NUMBER("count", comparison.our_count));
    } else if (comparison.first_difference) {
        span = comparison.differing;
        message = MESSAGE(comparison.our_count == 1 ? "posted_differs" : "posted_differs_at",
                          NUMBER("place", comparison.first_difference),
                          NUMBER("ours", comparison.our_value));
    }
    notes_add(&reading->notes, SEVERITY_INFO, span, message);
}
