#include "engine/reading.h"

#include "engine/paste/attempt.h"
#include "engine/paste/left_out.h"
#include "engine/paste/pieces.h"
#include "engine/paste/posted.h"
#include "engine/paste/roles.h"
#include "engine/paste/stretch.h"

// Trying every other problem multiplies the time, and no real input is this long.
enum { LONGEST_TEXT_TO_RECOGNISE = 64 * 1024 };

static void refuse(Reading *reading, Span span, Message message) {
    notes_clear(&reading->notes);
    notes_add(&reading->notes, SEVERITY_ERROR, span, message);
    reading->record.value_count = reading->record.line_count = 0;
    reading->picked = 0;
    reading->outcome = OUTCOME_UNREADABLE;
}

static void read_piece(Reading *reading, int pick) {
    reading->picked = pick;
    read_whole(reading, reading->pieces[pick - 1].data);
    reading->outcome = reading->notes.totals[SEVERITY_WARNING] ? OUTCOME_OUTSIDE : OUTCOME_VALID;
    if (reading_has_error(reading)) {
        reading->outcome = OUTCOME_UNREADABLE;
    }
}

static bool split_for(Reading *reading, const Problem *problem) {
    reading->problem = problem;
    assign_roles(&reading->source, problem);
    return find_pieces(reading);
}

// The problem that makes better sense of the text than `outcome`, if any.
static const Problem *find_better_problem(Reading *reading, ReadRequest request, Outcome outcome) {
    const Problem *best = NULL;
    for (int index = 0; index < request.others.count && outcome != OUTCOME_VALID; index++) {
        const Problem *other = request.others.list[index];
        if (other == request.problem) {
            continue;
        }
        split_for(reading, other);
        read_piece(reading, 1);
        // Loose bounds and free layout together would let almost any numbers pass.
        bool is_likely = reading->outcome == OUTCOME_VALID ||
                         (reading->notes.totals[SEVERITY_INFO] == 0 && reading->piece_count == 1 &&
                          reading->notes.totals[SEVERITY_WARNING] == 1);
        if (reading->outcome < outcome && is_likely) {
            best = other;
            outcome = reading->outcome;
        }
    }
    return best;
}

// From the "#" of a share link to the next space.
static Span find_link(Source *source) {
    Stretch whole = {source, "", 0, source->length};
    for (int at = 0; at < source->length; at++) {
        if (source->plain[at] == '#' &&
            (stretch_has_at(whole, at, "#v=") || stretch_has_at(whole, at, "#p=") ||
             stretch_has_at(whole, at, "#e="))) {
            Cursor cursor = cursor_at_start(source);
            cursor_move_to(&cursor, at);
            cursor.roles = ~0U;
            return cursor_next(&cursor).span;
        }
    }
    return (Span){0};
}

static void put_first(Notes *notes, Severity severity, Span span, Message message) {
    notes_add(notes, severity, span, message);
    for (int index = notes->count - 1; index > 0; index--) {
        notes->list[index] = notes->list[index - 1];
    }
    notes->list[0] = (Note){severity, span, message};
}

static void read_source(Reading *reading, ReadRequest request) {
    if (!split_for(reading, request.problem)) {
        refuse(reading, (Span){0}, MESSAGE("too_many_inputs", NUMBER("max", READING_MAX_PIECES)));
        reading->piece_count = 0;
        return;
    }
    int count = reading->piece_count;
    if (request.pick > count) {
        refuse(reading, (Span){0},
               MESSAGE("no_such_input", NUMBER("pick", request.pick), NUMBER("count", count)));
        return;
    }
    int pick = request.pick == PICK_THE_ONLY_ONE ? 1 : request.pick;
    read_piece(reading, pick);

    const Problem *better = NULL;
    if (reading->outcome != OUTCOME_VALID && pick == 1 &&
        reading->source.length <= LONGEST_TEXT_TO_RECOGNISE) {
        better = find_better_problem(reading, request, reading->outcome);
        split_for(reading, request.problem);
        read_piece(reading, pick);
    }
    const Piece *piece = &reading->pieces[pick - 1];
    Span link = reading_has_error(reading) ? find_link(&reading->source) : (Span){0};
    if (link.length > 0 && !better) {
        refuse(reading, link, PLAIN_MESSAGE("link_pasted"));
        return;
    }
    if (request.pick == PICK_THE_ONLY_ONE && count > 1 && !better) {
        refuse(reading, cursor_peek(piece[1].data).span,
               MESSAGE("several_inputs", NUMBER("count", count)));
        return;
    }
    if (piece->answer.source && !reading_has_error(reading)) {
        note_posted(reading, piece->answer);
    }
    note_left_out(reading);
    if (better) {
        put_first(&reading->notes, reading_has_error(reading) ? SEVERITY_ERROR : SEVERITY_INFO,
                  cursor_peek(piece->data).span,
                  MESSAGE("other_problem", WORDS("problem", better->id)));
    }
}

void read_text(Reading *reading, ReadRequest request, Slice text) {
    reading->problem = request.problem;
    reading->source.length = 0;
    reading->piece_count = 0;
    if (text.length > SOURCE_MAX_BYTES) {
        refuse(reading, (Span){0}, PLAIN_MESSAGE("text_too_long"));
        return;
    }
    source_decode(&reading->source, text);
    if (source_line_count(&reading->source) > SOURCE_MAX_LINES) {
        refuse(reading, (Span){0}, MESSAGE("too_many_lines", NUMBER("max", SOURCE_MAX_LINES)));
        return;
    }
    read_source(reading, request);
}

bool read_canonical(Reading *reading, const Problem *problem, Slice text) {
    reading->problem = problem;
    source_decode(&reading->source, text);
    Cursor cursor = cursor_at_start(&reading->source);
    return read_front(reading, &cursor, true) && reading->notes.count == 0 &&
           cursor_peek(cursor).kind == TOKEN_END;
}

const char *outcome_name(Outcome outcome) {
    static const char *const names[] = {"valid", "outside", "unreadable"};
    return names[outcome];
}
