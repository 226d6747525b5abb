// The decoder of recordings, seeks, and the queries on one.
#include "../core/recorded.h"
#include "fuzz.h"

#include "debugger/crash.h"
#include "debugger/endless.h"
#include "debugger/growth.h"
#include "debugger/origin/origin.h"
#include "debugger/printed_grids.h"
#include "debugger/reference/match.h"
#include "debugger/search/search.h"
#include "problems/registry.h"

#include <string.h>

// Any words would nearly always be damaged at once. So some names and objects come first, and four
// bytes make an event with small numbers.
static void emit_small_events(Slice events) {
    emit_begin();
    emit_line(1);
    emit_field(GLOBALS, "a", object_value(emit_grid(2, 2, integer_value(0))));
    emit_field(GLOBALS, "q", object_value(emit_new(OBJECT_QUEUE, 0, integer_value(0))));
    emit_field(GLOBALS, "r", integer_value(1));
    emit_text("x");
    emit_text("f");
    while (events.length >= 4) {
        const uint8_t *bytes = (const uint8_t *)slice_take(&events, 4).data;
        int kind = (bytes[0] & 15) % EVENT_COUNT;
        int words[] = {bytes[0] >> 4 << 4 | kind, bytes[1], bytes[2], (int8_t)bytes[3]};
        if (kind < EVENT_NEW) {
            words[0] = kind | (kind == EVENT_TEXT ? 1 : bytes[1]) << 4;
            words[1] = kind == EVENT_LOOP ? bytes[2] << 4 : bytes[2];
        } else if (kind == EVENT_NEW) {
            words[0] |= bytes[1] % OBJECT_FRAME << 8;
            words[1] = 0;
        }
        static const int sizes[EVENT_COUNT] = {1, 1, 1, 2, 2, 4, 4, 4, 3, 4, 1, 2};
        for (int index = 0; index < sizes[kind]; index++) {
            emit_word(words[index]);
        }
    }
}

static uint64_t hash_of_writers(const Recording *recording) {
    uint64_t hash = 0;
    for (int object = 0; object < recording->object_count; object++) {
        for (int index = 0; index < smaller(recording->objects[object].length, 300); index++) {
            hash = hash * 31 + (uint64_t)element_writer(recording, object, index);
        }
        FOR_EACH_FIELD(field, recording, object) {
            hash = hash * 31 + (uint64_t)recording->fields[field].writer;
        }
    }
    return hash;
}

static void check_queries(Recording *recording, const Listing *listing) {
    enum { MOST_ASKED = 6 };
    static Accesses accesses;
    static Origin origin;
    for (int back = 1; back <= smaller(recording->change_count, MOST_ASKED); back++) {
        int change = recording->change_count - back;
        list_accesses(recording, listing, moment_of_change(recording, change), &accesses);
        find_origin(recording, listing, change, 0, &origin);
        for (int step = 1; step < origin.count; step++) {
            REQUIRE(origin.steps[step].moment <= origin.steps[step - 1].moment);
        }
    }
    Access access;
    if (find_bad_index(recording, listing, slice_of("IndexError: out of range"), &access)) {
        REQUIRE(!within(access.indexes[access.outside], RANGE(0, access.outside_length - 1)));
    }
    EndlessLoop loop;
    REQUIRE(!find_endless_loop(recording, listing, &loop) || loop.first < loop.second);
    find_growth(recording, &(Growth){0});
}

static void check_loaded(Recording *recording, const Listing *listing, Run *run, Json *json) {
    int middle = recording->moment_count / 2;
    recording_seek(recording, middle);
    uint64_t forwards = hash_of_writers(recording);
    check_queries(recording, listing);
    if (run) {
        report_search(recording, judging_of(run->problem), run, VERDICT_WRONG_ANSWER, slice_of("1"),
                      (Phrases){0}, json);
    }
    recording_seek(recording, recording->moment_count);
    recording_seek(recording, middle);
    REQUIRE(hash_of_writers(recording) == forwards);
}

// The same words stand for both programs, but for a different run on the examined input.
static void check_match(Recording *other, Json *json) {
    static Matcher matcher;
    static Recording own;
    size_t count;
    const int32_t *words = emitted_words(&count);
    Recording *const runs[] = {&own, other};
    matcher_start(&matcher);
    for (size_t kept = count; kept > count / 2; kept -= count / 4 + 1) {
        recording_load(&own, words, kept);
        matcher_add_example(&matcher, (Recording *const[]){&own, &own}, true);
    }
    recording_load(&own, words, count * 3 / 4);
    Match match = matcher_examine(&matcher, runs, false);
    report_match(&matcher, runs, &match, json);
}

void check_recording(Slice code, Slice events, Run *run) {
    static Listing listing;
    static Text text;
    text_clear(&text);
    Json json = json_into(&text);
    report_printed_grids(code, (int)(events.length % 2), &json);
    listing_open(&listing, code, (Language)(code.length % LANGUAGE_OTHER));
    emit_small_events(events);
    check_loaded(recorded(), &listing, run, &json);
    check_match(recorded(), &json);

    emit_begin();
    for (int32_t word; events.length >= sizeof word; emit_word(word)) {
        memcpy(&word, slice_take(&events, sizeof word).data, sizeof word);
    }
    check_loaded(recorded(), &listing, NULL, &json);
}
