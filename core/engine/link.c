#include "engine/link.h"

#include "engine/packing.h"

#include <string.h>

enum { CHECK_DIGITS = 8 };

// CRC-32 in hexadecimal, so that a link never ends in a character that a chat program trims.
static void add_check(Slice covered, Text *out) {
    uint32_t crc = 0xFFFFFFFF;
    for (size_t index = 0; index < covered.length; index++) {
        crc ^= (unsigned char)covered.data[index];
        for (int bit = 0; bit < 8; bit++) {
            crc = crc & 1 ? crc >> 1 ^ 0xEDB88320 : crc >> 1;
        }
    }
    for (int shift = 4 * (CHECK_DIGITS - 1); shift >= 0; shift -= 4) {
        text_add_char(out, "0123456789abcdef"[~crc >> shift & 0xF]);
    }
}

void link_write(Slice base, const char *problem_id, const Record *record, int step, Text *out) {
    Slice page = slice_cut(&base, '#');
    text_add_bytes(out, page.data, page.length);
    text_add_char(out, '#');
    size_t start = out->length;
    // The version goes first, so that no cut can leave what looks like a link to a bare problem.
    text_add(out, "v=");
    text_add_int(out, LINK_VERSION);
    text_add(out, "&p=");
    text_add(out, problem_id);
    text_add(out, "&s=");
    text_add_int(out, step);
    text_add(out, "&i=");
    char buffer[RECORD_MAX_TEXT_BYTES];
    Text canonical = text_over(buffer, sizeof buffer);
    record_write(record, &canonical);
    pack_text((Slice){canonical.data, canonical.length}, out);
    Slice covered = {out->data + start, out->length - start};
    text_add(out, "&c=");
    add_check(covered, out);
}

typedef struct {
    Slice version;
    Slice problem;
    Slice step;
    Slice input;
    Slice check;
    Slice covered; // all that precedes the check
} Parameters;

// Unknown parameters are passed over, so that later releases can add their own.
static Parameters split_parameters(Slice fragment) {
    Parameters found = {0};
    Slice *const places[] = {&found.version, &found.problem, &found.step, &found.input,
                             &found.check};
    static const char *const keys[] = {"v", "p", "s", "i", "c"};
    for (Slice rest = fragment; rest.length > 0 && !found.check.data;) {
        size_t before = (size_t)(rest.data - fragment.data);
        found.covered = (Slice){fragment.data, before > 0 ? before - 1 : 0};
        Slice value = slice_cut(&rest, '&');
        Slice key = slice_cut(&value, '=');
        for (int index = 0; index < COUNT_OF(keys); index++) {
            if (slice_equals(key, keys[index])) {
                *places[index] = value;
            }
        }
    }
    return found;
}

static LinkStatus read_input(const Parameters *found, Link *link, Text *text) {
    uint32_t version = 0;
    slice_to_number(found->version, UINT32_MAX, &version);
    if (version > LINK_VERSION) {
        return LINK_NEWER;
    }
    if (found->check.length < CHECK_DIGITS) {
        return LINK_CUT;
    }
    char buffer[CHECK_DIGITS + 1];
    Text check = text_over(buffer, sizeof buffer);
    add_check(found->covered, &check);
    uint32_t step = 0;
    // Whatever trails the check, such as the full stop of a sentence, harms nothing.
    if (memcmp(found->check.data, check.data, CHECK_DIGITS) != 0 || version != LINK_VERSION ||
        found->problem.length == 0 || !slice_to_number(found->step, LINK_MAX_STEP, &step) ||
        !unpack_text(found->input, text)) {
        text_clear(text);
        return LINK_DAMAGED;
    }
    link->step = (int)step;
    return LINK_INPUT;
}

Link link_read(Slice address, Text *text) {
    Link link = {.status = LINK_DAMAGED, .problem_id = slice_of("")};
    if (address.length > LINK_MAX_BYTES) {
        return link;
    }
    slice_cut(&address, '#');
    Parameters found = split_parameters(address);
    if (found.problem.data) {
        link.problem_id = found.problem;
    }
    if (address.length == 0) {
        link.status = LINK_EMPTY;
    } else if (found.version.data || found.step.data || found.input.data || found.check.data) {
        link.status = read_input(&found, &link, text);
    } else if (found.problem.length > 0) {
        link.status = LINK_PROBLEM;
    }
    return link;
}

const char *link_status_name(LinkStatus status) {
    static const char *const names[] = {"empty", "problem", "input", "cut", "damaged", "newer"};
    return names[status];
}

static bool is_loopback_host(Slice host) {
    static const char suffix[] = ".localhost";
    size_t suffix_length = sizeof suffix - 1;
    Slice rest = host;
    uint32_t number;
    bool starts_127 = slice_equals(slice_cut(&rest, '.'), "127");
    while (starts_127 && rest.length > 0) {
        starts_127 = slice_to_number(slice_cut(&rest, '.'), 255, &number);
    }
    return starts_127 || slice_equals(host, "localhost") || slice_equals(host, "0.0.0.0") ||
           (host.length > suffix_length &&
            memcmp(host.data + host.length - suffix_length, suffix, suffix_length) == 0);
}

bool link_is_local(Slice address) {
    Slice rest = slice_cut(&address, '#');
    if (slice_equals(slice_cut(&rest, ':'), "file")) {
        return true;
    }
    slice_cut(&rest, '/');
    slice_cut(&rest, '/');
    Slice authority = slice_cut(&rest, '/');
    if (authority.length > 0 && authority.data[0] == '[') {
        return slice_equals(slice_cut(&authority, ']'), "[::1");
    }
    return is_loopback_host(slice_cut(&authority, ':'));
}
