// The exports that load a recording and show its moments.
#include "hosts/wasm/debugging.h"

#include "debugger/grids.h"
#include "debugger/navigate.h"
#include "debugger/snapshot.h"
#include "hosts/wasm/exchange.h"

static Recording opened;
static Memory words;
static Survey survey;
static bool is_surveyed;

Recording *open_recording(void) {
    return opened.moment_count > 0 ? &opened : NULL;
}

bool take_recording(Recording *recording, size_t count) {
    if (!words.bytes || count > words.capacity / sizeof(int32_t)) {
        return false;
    }
    recording_load(recording, words.bytes, count);
    memory_release(&words);
    return true;
}

// Room for a recording, which may be larger than a request. NULL if it is too large.
EXPORTED(int32_t *, snakedice_recording_words, size_t count) {
    return count <= RECORDING_MAX_WORDS ? memory_fit(&words, count * sizeof(int32_t)) : NULL;
}

EXPORTED(int, snakedice_recording_open, size_t count) {
    static const char *const ends[] = {"whole", "full", "damaged"};
    recording_release(&opened);
    is_surveyed = false;
    if (!take_recording(&opened, count)) {
        return BAD_CALL;
    }
    Json *json = begin_reply();
    json_string(json, "end", ends[opened.end]);
    json_int(json, "moments", opened.moment_count);
    json_int(json, "changes", opened.change_count);
    return end_reply();
}

// The request is the language's name, a line break and the source. The calls below need it.
EXPORTED(int, snakedice_recording_survey, size_t length) {
    if (!open_recording()) {
        return BAD_CALL;
    }
    Slice code = request_text(length);
    Language language = language_named(slice_cut(&code, '\n'));
    survey_recording(&survey, &opened, code, language);
    is_surveyed = true;
    json_int(begin_reply(), "opening", opening_moment(&opened, &survey));
    return end_reply();
}

// The request names an array to show whole, or is empty. The rest is a cell to keep in view.
EXPORTED(int, snakedice_recording_snapshot, int moment, size_t length, int object, int row,
         int col) {
    if (!is_surveyed) {
        return BAD_CALL;
    }
    recording_seek(&opened, moment);
    Focus focus = {request_text(length), object, {row, col}};
    write_snapshot(begin_reply(), &opened, &survey, focus);
    return end_reply();
}

static int reply_with_writer(int writer, Value value) {
    if (writer == NO_CHANGE) {
        return BAD_CALL;
    }
    write_last_writer(begin_reply(), &opened, &survey, writer, value);
    return end_reply();
}

EXPORTED(int, snakedice_recording_variable_writer, int moment, int writer) {
    if (!is_surveyed || !within(writer, RANGE(0, opened.change_count - 1))) {
        return BAD_CALL;
    }
    recording_seek(&opened, moment);
    return reply_with_writer(writer, value_written(&opened, writer));
}

// A flat array's row is -1.
EXPORTED(int, snakedice_recording_cell_writer, int moment, int object, int row, int col) {
    if (!is_surveyed || !within(object, RANGE(0, opened.object_count - 1))) {
        return BAD_CALL;
    }
    recording_seek(&opened, moment);
    Value value;
    int writer = writer_of_cell(&opened, object, row < 0, (Cell){row, col}, &value);
    return reply_with_writer(writer, value);
}

// These two return a moment, or -1.
EXPORTED(int, snakedice_recording_stride, int moment, int stride, int way) {
    return open_recording() && within(stride, RANGE(0, STRIDE_COUNT - 1))
               ? moment_after_stride(&opened, moment, (Stride)stride, way < 0 ? -1 : 1)
               : BAD_CALL;
}

EXPORTED(int, snakedice_recording_next_run, int moment, int line) {
    return open_recording() ? next_run_of_line(&opened, moment, line) : BAD_CALL;
}
