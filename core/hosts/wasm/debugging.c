// The exports that load a recording and show its moments.
#include "hosts/wasm/debugging.h"

#include "hosts/wasm/exchange.h"

static Recording opened;
static Memory words;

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
    if (!take_recording(&opened, count)) {
        return BAD_CALL;
    }
    Json *json = begin_reply();
    json_string(json, "end", ends[opened.end]);
    json_int(json, "moments", opened.moment_count);
    json_int(json, "changes", opened.change_count);
    return end_reply();
}
