#include "debugger/crash.h"

static bool names_index(Slice errors, int index) {
    char buffer[32];
    Text words = text_over(buffer, sizeof buffer);
    text_add(&words, "Index ");
    text_add_int(&words, index);
    text_add(&words, " out of bounds");
    return slice_contains(errors, words.data) || !slice_contains(errors, " out of bounds for ");
}

static bool explains(Language language, const Access *access, Slice errors) {
    switch (language) {
    case LANGUAGE_PYTHON:
        return slice_contains(errors, "IndexError") && slice_contains(errors, "out of range");
    case LANGUAGE_JAVA:
        return slice_contains(errors, "IndexOutOfBounds") &&
               names_index(errors, access->indexes[access->outside]);
    case LANGUAGE_JAVASCRIPT:
        // Such an element is undefined, and only going on from it fails.
        return access->goes_on && slice_contains(errors, "TypeError");
    default:
        // A string may be read at its end, and the address past an array may be taken.
        return access->object != NO_OBJECT && (access->is_read || access->is_target);
    }
}

bool find_bad_index(Recording *recording, const Listing *listing, Slice errors, Access *found) {
    if (recording->end != RECORDING_WHOLE) {
        return false;
    }
    Accesses accesses;
    list_accesses(recording, listing, crash_moment(recording), &accesses);
    int count = 0;
    for (const Access *access = accesses.at; access < accesses.at + accesses.count; access++) {
        if (access->outside < 0 || !access->is_certain ||
            !explains(listing->language, access, errors)) {
            continue;
        }
        // In `a[r][c] = b[r][c]` one bad index is outside two arrays, and either will do.
        if (count++ == 0) {
            *found = *access;
        } else if (access->indexes[access->outside] != found->indexes[found->outside]) {
            return false;
        }
    }
    return count > 0;
}
