// The exports that explain the open recording. web/wasm/query-core.ts describes their replies.
#include "debugger/crash.h"
#include "debugger/endless.h"
#include "debugger/growth.h"
#include "debugger/origin/origin.h"
#include "debugger/printed_grids.h"
#include "debugger/value_text.h"
#include "hosts/wasm/debugging.h"
#include "hosts/wasm/exchange.h"

enum { LONGEST_VALUE = 60 };

static Listing listing;

static void say(Json *json, const char *group, Message message) {
    report_sentence(phrases(), group, &message, "text", json);
}

// It lasts until the next call.
static const char *shown(const Recording *recording, Value value) {
    static Text text;
    text_clear(&text);
    add_value_text(&text, recording, value, listing.language, LONGEST_VALUE);
    return text.data;
}

static int end_reply_at(Recording *recording, int moment) {
    recording_seek(recording, moment);
    return end_reply();
}

EXPORTED(int, snakedice_query_source, size_t length) {
    Slice code = request_text(length);
    Language language = language_named(slice_cut(&code, '\n'));
    listing_open(&listing, code, language);
    begin_reply();
    return end_reply();
}

EXPORTED(int, snakedice_query_origin, int change, int index) {
    static const char *const ends[] = {"computed", "constant", "input", "unknown", "far"};
    Recording *recording = open_recording();
    if (!recording || change < 0 || change >= recording->change_count) {
        return BAD_CALL;
    }
    int present = recording->moment;
    Origin origin;
    find_origin(recording, &listing, change, index, &origin);
    Json *json = begin_reply();
    json_begin_array(json, "steps");
    int line = 0;
    for (const OriginStep *step = origin.steps; step < origin.steps + origin.count; step++) {
        line = line_of_moment(recording, step->moment);
        recording_seek(recording, step->moment + 1);
        const char *id = step->is_return ? "returned" : step->place[0] ? "written" : "unnamed";
        json_begin_object(json, NULL);
        json_int(json, "change", step->change);
        json_int(json, "moment", step->moment);
        json_int(json, "line", line);
        say(json, "origin",
            MESSAGE(id, NUMBER("line", line), WORDS("place", step->place),
                    WORDS("value", shown(recording, value_written(recording, step->change)))));
        json_end_object(json);
    }
    json_end_array(json);
    json_string(json, "end", ends[origin.end]);
    say(json, "origin", MESSAGE(ends[origin.end], NUMBER("line", line)));
    return end_reply_at(recording, present);
}

static void report_crash(const Recording *recording, const Access *access, Json *json) {
    char buffer[ACCESS_MAX_TEXT];
    Text variable = text_over(buffer, sizeof buffer);
    text_add_bytes(&variable, access->text, (size_t)access->array_text_length);
    int line = line_of_moment(recording, crash_moment(recording));
    json_begin_object(json, "found");
    json_int(json, "moment", crash_moment(recording));
    json_int(json, "line", line);
    json_string(json, "access", access->text);
    json_string(json, "variable", variable.data);
    json_int(json, "object", access->array);
    json_begin_array(json, "indexes");
    for (int axis = 0; axis < access->index_count; axis++) {
        json_int(json, NULL, access->indexes[axis]);
    }
    json_end_array(json);
    json_int(json, "axis", access->outside);
    json_int(json, "length", access->outside_length);
    if (access->index_count == 2) {
        json_begin_object(json, "cell");
        json_int(json, "row", access->indexes[0]);
        json_int(json, "col", access->indexes[1]);
        json_end_object(json);
    }
    say(json, "bad_index",
        MESSAGE(access->outside_length == 0 ? "empty" : "outside", NUMBER("line", line),
                WORDS("access", access->text), WORDS("variable", variable.data),
                NUMBER("index", access->indexes[access->outside]),
                NUMBER("last", access->outside_length - 1)));
    json_end_object(json);
}

EXPORTED(int, snakedice_query_crash, size_t length) {
    Recording *recording = open_recording();
    if (!recording) {
        return BAD_CALL;
    }
    int present = recording->moment;
    Json *json = begin_reply();
    Access access;
    if (find_bad_index(recording, &listing, request_text(length), &access)) {
        report_crash(recording, &access, json);
    }
    return end_reply_at(recording, present);
}

static void report_endless_loop(const Recording *recording, const EndlessLoop *loop, Json *json) {
    char buffer[200];
    Text names = text_over(buffer, sizeof buffer);
    int line = line_of_moment(recording, loop->first);
    json_begin_object(json, "found");
    json_int(json, "first", loop->first);
    json_int(json, "second", loop->second);
    json_int(json, "line", line);
    json_int(json, "period", loop->period);
    json_begin_array(json, "counters");
    for (int index = 0; index < loop->counter_count; index++) {
        Slice name = recording_text(recording, recording->fields[loop->counters[index]].name);
        json_slice(json, NULL, name);
        text_add(&names, index > 0 ? ", " : "");
        text_add(&names, name.data);
    }
    json_end_array(json);
    say(json, "endless",
        MESSAGE(loop->counter_count > 0 ? "counted" : "same", NUMBER("line", line),
                NUMBER("period", loop->period), WORDS("counters", names.data),
                NUMBER("count", loop->counter_count)));
    json_end_object(json);
}

EXPORTED(int, snakedice_query_endless_loop, void) {
    Recording *recording = open_recording();
    if (!recording) {
        return BAD_CALL;
    }
    int present = recording->moment;
    Json *json = begin_reply();
    EndlessLoop loop;
    if (find_endless_loop(recording, &listing, &loop)) {
        report_endless_loop(recording, &loop, json);
    }
    return end_reply_at(recording, present);
}

static void report_growth(const Recording *recording, const Growth *growth, Json *json) {
    const char *name = recording_text(recording, growth->name).data;
    const char *value = growth->repeats > 0 ? shown(recording, growth->repeated) : "";
    int line = line_of_moment(recording, growth->moment);
    json_begin_object(json, "found");
    json_int(json, "object", growth->object);
    json_string(json, "variable", name);
    json_int(json, "line", line);
    json_int(json, "moment", growth->moment);
    json_begin_array(json, "samples");
    for (int sample = 0; sample < GROWTH_SAMPLES; sample++) {
        json_begin_object(json, NULL);
        json_int(json, "moment", growth->samples[sample].moment);
        json_int(json, "length", growth->samples[sample].length);
        json_end_object(json);
    }
    json_end_array(json);
    if (growth->repeats > 0) {
        json_begin_object(json, "repeated");
        json_string(json, "value", value);
        json_int(json, "count", growth->repeats);
        json_end_object(json);
    }
    say(json, "growth",
        MESSAGE(growth->repeats > 0 ? "repeats" : "grows", WORDS("variable", name),
                NUMBER("length", growth->samples[GROWTH_SAMPLES - 1].length), NUMBER("line", line),
                WORDS("value", value), NUMBER("count", growth->repeats)));
    json_end_object(json);
}

EXPORTED(int, snakedice_query_growth, void) {
    Recording *recording = open_recording();
    if (!recording) {
        return BAD_CALL;
    }
    int present = recording->moment;
    Json *json = begin_reply();
    Growth growth;
    if (find_growth(recording, &growth)) {
        report_growth(recording, &growth, json);
    }
    return end_reply_at(recording, present);
}

EXPORTED(int, snakedice_query_printed_grids, int answer_lines, size_t length) {
    report_printed_grids(request_text(length), answer_lines, begin_reply());
    return end_reply();
}
