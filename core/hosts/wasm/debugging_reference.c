// The exports that compare a student's recording with a reference's, and follow one array.
#include "debugger/reference/match.h"
#include "hosts/wasm/debugging.h"
#include "hosts/wasm/exchange.h"

static Matcher matcher;
static Recording runs[SIDE_COUNT];

static bool has_both_runs(void) {
    return runs[SIDE_STUDENT].moment_count > 0 && runs[SIDE_REFERENCE].moment_count > 0;
}

static void release_runs(void) {
    recording_release(&runs[SIDE_STUDENT]);
    recording_release(&runs[SIDE_REFERENCE]);
}

EXPORTED(int, snakedice_match_start, void) {
    matcher_start(&matcher);
    release_runs();
    begin_reply();
    return end_reply();
}

// Side 0 is the student's. Each of the next two calls uses up both sides.
EXPORTED(int, snakedice_match_load, int side, size_t count) {
    if (!within(side, RANGE(0, SIDE_COUNT - 1)) || !take_recording(&runs[side], count)) {
        return BAD_CALL;
    }
    begin_reply();
    return end_reply();
}

EXPORTED(int, snakedice_match_example, int passes) {
    if (!has_both_runs()) {
        return BAD_CALL;
    }
    matcher_add_example(&matcher, (Recording *const[]){runs, runs + 1}, passes);
    release_runs();
    begin_reply();
    return end_reply();
}

EXPORTED(int, snakedice_match_examine, int passes) {
    if (!has_both_runs()) {
        return BAD_CALL;
    }
    Recording *const both[] = {runs, runs + 1};
    Match match = matcher_examine(&matcher, both, passes);
    report_match(&matcher, both, &match, begin_reply());
    matcher_start(&matcher);
    release_runs();
    return end_reply();
}

// The moments of the open recording at which the array that the request names has changed.
EXPORTED(int, snakedice_recording_changes, size_t length) {
    enum { MOST_WORK = 150000000, MOST_MOMENTS = 100000 };
    static Watcher watcher;
    static ArrayNames names;
    Recording *recording = open_recording();
    if (!recording) {
        return BAD_CALL;
    }
    Json *json = begin_reply();
    uint64_t hash = 0;
    names.count = 0;
    watcher_open(&watcher, recording, &names, 0);
    json_begin_array(json, "moments");
    for (int count = 0;
         count < MOST_MOMENTS && watcher.work < MOST_WORK && watcher_advance(&watcher);) {
        for (const Watched *array = watcher.at; array < watcher.at + watcher.count; array++) {
            if (array->hash != hash && slice_equals(request_text(length), names.at[array->name])) {
                hash = array->hash;
                json_int(json, NULL, recording->moment);
                count++;
            }
        }
    }
    json_end_array(json);
    return end_reply();
}
