#include "engine/report.h"

#include <string.h>

enum { MOST_MARKS = 20000 };

const char *severity_name(Severity severity) {
    static const char *const names[] = {"error", "warning", "info"};
    return names[severity];
}

static void report_slots(const Message *message, Json *json) {
    for (int index = 0; index < message_slot_count(message); index++) {
        const Slot *slot = &message->slots[index];
        if (slot->kind == SLOT_NUMBER) {
            json_int(json, slot->name, slot->number);
        } else {
            json_string(json, slot->name, slot->string);
        }
    }
}

void report_sentence(Phrases phrases, const char *group, const Message *message, const char *key,
                     Json *json) {
    char buffer[PHRASES_MAX_SENTENCE_BYTES];
    Text sentence = text_over(buffer, sizeof buffer);
    phrase_write(phrases, group, message, &sentence);
    json_string(json, key, sentence.data);
}

void report_note_text(const Reading *reading, const Note *note, Phrases phrases, Text *out) {
    char buffer[SOURCE_QUOTE_BYTES];
    Text found = text_over(buffer, sizeof buffer);
    source_quote(&reading->source, note->span, &found);
    Message message = note->message;
    message_add(&message, (Slot)WORDS("found", found.data));
    // A list with no sentences of its own has the general ones.
    const char *ending = strstr(message.id, "_too_");
    if (ending && !phrase_find(phrases, "note", message.id)) {
        message.id = ending + 1;
    }
    phrase_write(phrases, "note", &message, out);
}

static void report_replacement(Span span, int value, Json *json) {
    char buffer[16];
    Text text = text_over(buffer, sizeof buffer);
    text_add_int(&text, value);
    json_begin_object(json, NULL);
    json_int(json, "offset", span.offset);
    json_int(json, "length", span.length);
    json_string(json, "text", text.data);
    json_end_object(json);
}

// The replacements are in the order of the text.
static void report_swap(const RecordValue *pair, Json *json) {
    int first = pair[1].span.offset < pair[0].span.offset;
    json_begin_array(json, "fix");
    report_replacement(pair[first].span, pair[!first].value, json);
    report_replacement(pair[!first].span, pair[first].value, json);
    json_end_array(json);
}

static void report_note(const Reading *reading, const Note *note, Phrases phrases, Json *json) {
    json_begin_object(json, NULL);
    json_string(json, "severity", severity_name(note->severity));
    json_string(json, "id", note->message.id);
    if (note->span.line > 0) {
        json_int(json, "line", note->span.line);
        json_int(json, "column", note->span.column);
        json_int(json, "offset", note->span.offset);
        json_int(json, "length", note->span.length);
    }
    json_begin_object(json, "values");
    report_slots(&note->message, json);
    json_end_object(json);
    char buffer[PHRASES_MAX_SENTENCE_BYTES];
    Text sentence = text_over(buffer, sizeof buffer);
    report_note_text(reading, note, phrases, &sentence);
    json_string(json, "text", sentence.data);
    if (slice_equals(slice_of(note->message.id), "sides_swapped")) {
        report_swap(reading->sides, json);
    }
    json_end_object(json);
}

static void report_pieces(const Reading *reading, Json *json) {
    json_begin_array(json, "inputs");
    for (int index = 0; index < reading->piece_count; index++) {
        Cursor data = reading->pieces[index].data;
        Span first = cursor_peek(&data).span;
        Span last = first;
        while (!cursor_is_exhausted(&data)) {
            last = cursor_next(&data).span;
        }
        json_begin_object(json, NULL);
        json_int(json, "line", first.line);
        json_int(json, "offset", first.offset);
        json_int(json, "length", last.offset + last.length - first.offset);
        json_end_object(json);
    }
    json_end_array(json);
    json_int(json, "picked", reading->picked);
}

void report_reading(const Reading *reading, Phrases phrases, int most, Json *json) {
    const Notes *notes = &reading->notes;
    json_string(json, "problem", reading->problem->id);
    json_string(json, "outcome", outcome_name(reading->outcome));
    if (reading->piece_count > 1) {
        report_pieces(reading, json);
    }
    if (reading->unloaded_count > 0) {
        json_begin_array(json, "unloaded");
        for (int index = 0; index < reading->unloaded_count; index++) {
            json_string(json, NULL, reading->unloaded[index]->id);
        }
        json_end_array(json);
    }
    int total = 0;
    int listed = 0;
    json_begin_array(json, "messages");
    for (int severity = 0; severity < SEVERITY_COUNT; severity++) {
        total += notes->totals[severity];
        for (int index = 0; index < notes->count && listed < most; index++) {
            if ((int)notes->list[index].severity == severity) {
                report_note(reading, &notes->list[index], phrases, json);
                listed++;
            }
        }
    }
    json_end_array(json);
    json_int(json, "moreMessages", total - listed);
}

void report_result(const Run *run, Json *json) {
    json_int(json, "steps", run->last_step);
    json_string(json, "answer", run->answer.data);
}

static View view_into(const Run *run, Json *json, bool shows_types) {
    return (View){json, problem_format(run->problem)->first, shows_types};
}

static void show_setup(const Run *run, View view) {
    begin_record(&view, "setup");
    if (run->problem->view_setup) {
        run->problem->view_setup(run->input, &view);
    }
    end_record(&view);
}

static void show_state(const Run *run, View view) {
    begin_record(&view, "state");
    run->problem->view_state(run->input, run->state, &view);
    end_record(&view);
}

void report_setup(const Run *run, Json *json) {
    show_setup(run, view_into(run, json, false));
}

void report_state(const Run *run, Json *json) {
    show_state(run, view_into(run, json, false));
}

void report_layer_types(const Run *run, Json *json) {
    show_setup(run, view_into(run, json, true));
    show_state(run, view_into(run, json, true));
}

typedef struct {
    Json *json;
    int count;
} Marks;

static void report_mark(const Run *run, void *context) {
    Marks *marks = context;
    const char *kind = run->problem->mark(run->state);
    if (kind && marks->count++ < MOST_MARKS) {
        json_begin_object(marks->json, NULL);
        json_int(marks->json, "step", run->step);
        json_string(marks->json, "kind", kind);
        json_end_object(marks->json);
    }
}

void open_and_report_marks(Run *run, const Reading *reading, Json *json) {
    const Problem *problem = reading->problem;
    Marks marks = {.json = json};
    json_begin_array(json, "marks");
    run_open_watched(run, problem, reading->input, problem->mark ? report_mark : NULL, &marks);
    json_end_array(json);
    json_int(json, "moreMarks", larger(marks.count - MOST_MARKS, 0));
}

void report_step(const Run *run, Phrases phrases, Json *json) {
    Message event = run->problem->narrate(run->input, run->state);
    json_int(json, "step", run->step);
    json_begin_object(json, "event");
    json_string(json, "id", event.id);
    report_slots(&event, json);
    json_end_object(json);
    report_sentence(phrases, "event", &event, "text", json);
    report_state(run, json);
}
