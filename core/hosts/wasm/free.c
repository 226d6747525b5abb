// The exports for a problem that is not built in: its format, its samples and its link.
#include "hosts/wasm/free.h"

#include "free/link.h"
#include "free/problem.h"
#include "free/propose.h"
#include "free/samples.h"
#include "hosts/wasm/exchange.h"
#include "judge/cases.h"
#include "problems/registry.h"

enum { MOST_SECONDS = 60 };

static FreeProblem problem;
static Judging judging;
static Reading reading;

const Judging *judging_numbered(int number) {
    if (number != FREE_PROBLEM_NUMBER) {
        return problem_numbered(number) ? judging_of(problem_numbered(number)) : NULL;
    }
    if (!judging.problem) {
        free_problem_open(&problem, slice_of(""), &reading);
        judging = free_judging(&problem.problem, false);
    }
    return &judging;
}

// The request is the notation. `seconds` is the statement's time limit, or 0 for the usual one.
EXPORTED(int, snakedice_free_open, int has_generator, int seconds, size_t length) {
    bool is_sound = free_problem_open(&problem, request_text(length), &reading);
    judging = free_judging(&problem.problem, has_generator);
    judging.seconds = within(seconds, RANGE(1, MOST_SECONDS)) ? seconds : judging.seconds;
    Json *json = begin_reply();
    json_bool(json, "hasFormat", problem_has_format(&problem.problem));
    if (!is_sound) {
        const FormatFault *fault = &problem.fault;
        json_begin_object(json, "fault");
        json_string(json, "id", fault->message.id);
        report_sentence(phrases(), "notation", &fault->message, "text", json);
        json_int(json, "line", fault->span.line);
        json_int(json, "column", fault->span.column);
        json_int(json, "offset", fault->span.offset);
        json_int(json, "length", fault->span.length);
        json_end_object(json);
    }
    return end_reply();
}

// One of the judge's tiny inputs for that format. It is empty if that draw failed.
EXPORTED(int, snakedice_free_draw, uint32_t seed) {
    static Case made;
    Judging by_format = *judging_numbered(FREE_PROBLEM_NUMBER);
    by_format.has_generator = false;
    if (!problem_has_format(by_format.problem)) {
        return BAD_CALL;
    }
    Cases cases = {.judging = &by_format, .seed = seed, .drawn = cases_fixed_count(&by_format)};
    cases_draw(&cases, &made, &reading);
    json_string(begin_reply(), "input", made.input.data);
    return end_reply();
}

static bool is_about_values(const Message *note) {
    Slice id = slice_of(note->id);
    return slice_equals(id, "out_of_range") || slice_equals(id, "not_an_alternative") ||
           slice_equals(id, "guarantee_broken");
}

// Why the input in the request does not fit that format, if it does not.
EXPORTED(int, snakedice_free_check, size_t length) {
    const Problem *free = judging_numbered(FREE_PROBLEM_NUMBER)->problem;
    if (!problem_has_format(free) || length > FREE_MAX_BYTES) {
        return BAD_CALL;
    }
    Json *json = begin_reply();
    if (!read_canonical(&reading, free, request_text(length))) {
        char buffer[PHRASES_MAX_SENTENCE_BYTES];
        Text text = text_over(buffer, sizeof buffer);
        bool has_note = reading.notes.count > 0;
        if (has_note) {
            report_note_text(&reading, reading.notes.list, phrases(), &text);
        } else {
            phrase_write(phrases(), "note", &PLAIN_MESSAGE("more_than_format"), &text);
        }
        json_string(json, "text", text.data);
        json_bool(json, "isOfShape", !has_note || !is_about_values(&reading.notes.list->message));
        json_int(json, "line", has_note ? reading.notes.list->span.line : 0);
    }
    return end_reply();
}

EXPORTED(int, snakedice_free_samples, size_t length) {
    static Samples samples;
    if (length > FREE_MAX_BYTES) {
        return BAD_CALL;
    }
    split_samples(request_text(length), &samples);
    Json *json = begin_reply();
    json_bool(json, "hasTitles", samples.has_titles);
    json_int(json, "leftOut", samples.left_out);
    json_begin_array(json, "samples");
    for (int index = 0; index < samples.count; index++) {
        json_begin_object(json, NULL);
        json_string(json, "input", samples.list[index].input.data);
        json_string(json, "expected", samples.list[index].output.data);
        json_end_object(json);
    }
    json_end_array(json);
    return end_reply();
}

EXPORTED(int, snakedice_free_tidy, size_t length) {
    static Text tidy;
    if (length > FREE_MAX_BYTES) {
        return BAD_CALL;
    }
    tidy_sample(request_text(length), &tidy);
    json_string(begin_reply(), "text", tidy.data);
    return end_reply();
}

// The request is tidy inputs, each ended by a NUL.
EXPORTED(int, snakedice_free_propose, size_t length) {
    static Text notation;
    Slice samples[SHAPE_MAX_SAMPLES];
    int count = 0;
    if (length > FREE_MAX_BYTES) {
        return BAD_CALL;
    }
    for (Slice rest = request_text(length); rest.length > 0 && count < SHAPE_MAX_SAMPLES;) {
        samples[count++] = slice_cut(&rest, '\0');
    }
    propose_format(samples, count, &notation);
    json_string(begin_reply(), "notation", notation.data);
    return end_reply();
}

// The request is the page's address, a line break and the document.
EXPORTED(int, snakedice_free_write_link, size_t length) {
    static Text link;
    Slice document = request_text(length);
    Slice base = slice_cut(&document, '\n');
    free_link_write(base, document, &link);
    Json *json = begin_reply();
    json_string(json, "link", link.data);
    json_bool(json, "local", link_is_local(base));
    json_bool(json, "long", link.length > LINK_SAFE_LENGTH);
    return end_reply();
}

EXPORTED(int, snakedice_free_read_link, size_t length) {
    static Text document;
    text_clear(&document);
    LinkStatus status = free_link_read(request_text(length), &document);
    Json *json = begin_reply();
    json_string(json, "status", link_status_name(status));
    json_string(json, "document", document.data);
    return end_reply();
}
