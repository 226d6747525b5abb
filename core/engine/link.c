#include "engine/link.h"

#include "base/encoding.h"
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

// A title is somebody else's text: it keeps no control character, and no mark that reverses the
// direction of what follows it.
static void add_title(Slice title, Text *out) {
    uint16_t units[LINK_TITLE_BYTES];
    title.length = title.length < LINK_TITLE_BYTES ? title.length : LINK_TITLE_BYTES;
    int count = utf8_to_utf16(title, units);
    add_printable(units, count, LINK_MAX_TITLE_CHARACTERS, out);
}

static void add_number(Text *out, const char *prefix, int number) {
    text_add(out, prefix);
    text_add_int(out, number);
}

bool link_write(const LinkRequest *request, Text *out) {
    char buffer[LINK_MAX_BYTES];
    Text text = text_over(buffer, sizeof buffer);
    record_write(request->record, &text);
    if (text.overflowed) {
        return false;
    }
    Slice base = request->base;
    Slice page = slice_cut(&base, '#');
    text_add_bytes(out, page.data, page.length);
    text_add_char(out, '#');
    size_t start = out->length;
    // The version goes first, so that no cut can leave what looks like a link to a bare problem.
    add_number(out, "v=", LINK_VERSION);
    text_add(out, "&p=");
    text_add(out, request->problem_id);
    add_number(out, "&s=", request->step);
    text_add(out, "&i=");
    pack_text((Slice){text.data, text.length}, out);
    if (request->title.length > 0) {
        text_clear(&text);
        add_title(request->title, &text);
        text_add(out, "&t=");
        pack_text((Slice){text.data, text.length}, out);
    }
    if (request->code.length > 0) {
        text_add(out, "&x=");
        pack_text(request->code, out);
    }
    // Adding to the text may move it.
    size_t covered = out->length - start;
    text_add(out, "&c=");
    add_check((Slice){out->data + start, covered}, out);

    // After the check, so that whoever embeds the player can change these by hand.
    text_add(out, request->embeds ? "&view=embed" : "");
    if (request->embeds && request->loop.to > 0) {
        add_number(out, "&from=", request->loop.from);
        add_number(out, "&to=", request->loop.to);
    }
    bool fits = !out->overflowed && out->length < LINK_MAX_BYTES;
    if (!fits) {
        text_clear(out);
    }
    return fits;
}

// The last value of `key`, with no data if there is none. Unknown parameters are passed over, so
// that later releases can add their own.
static Slice parameter(Slice parameters, const char *key) {
    Slice found = {0};
    while (parameters.length > 0) {
        Slice value = slice_cut(&parameters, '&');
        found = slice_equals(slice_cut(&value, '='), key) ? value : found;
    }
    return found;
}

// A value ends where a sentence goes on: at a full stop, a bracket, a space or a Korean particle.
static Slice first_word(Slice value) {
    if (!value.data) {
        return slice_of("");
    }
    size_t length = 0;
    for (; length < value.length; length++) {
        char letter = (char)(value.data[length] | ' ');
        if ((letter < 'a' || letter > 'z') && !strchr("0123456789_-", value.data[length])) {
            break;
        }
    }
    return (Slice){value.data, length};
}

static int step_parameter(Slice parameters, const char *key, int otherwise) {
    uint32_t step;
    return slice_to_number(first_word(parameter(parameters, key)), LINK_MAX_STEP, &step)
               ? (int)step
               : otherwise;
}

// Leaves in `fragment` all that precedes the check, and returns the check.
static Slice cut_check(Slice *fragment) {
    for (Slice rest = *fragment; rest.length > 0;) {
        size_t before = (size_t)(rest.data - fragment->data);
        Slice value = slice_cut(&rest, '&');
        if (slice_equals(slice_cut(&value, '='), "c")) {
            fragment->length = before > 0 ? before - 1 : 0;
            return value;
        }
    }
    return (Slice){0};
}

static bool read_title(Slice packed, Link *link) {
    char buffer[LINK_TITLE_BYTES];
    Text raw = text_over(buffer, sizeof buffer);
    Text title = text_over(link->title, sizeof link->title);
    if (packed.data && !unpack_text(packed, &raw)) {
        return false;
    }
    add_title((Slice){raw.data, raw.length}, &title);
    return true;
}

static LinkStatus read_linked_input(Slice covered, Slice given_check, Link *link, Text *text) {
    uint32_t version = 0;
    slice_to_number(parameter(covered, "v"), UINT32_MAX, &version);
    if (version > LINK_VERSION) {
        return LINK_NEWER;
    }
    if (!given_check.data || given_check.length < CHECK_DIGITS) {
        return LINK_CUT;
    }
    char buffer[CHECK_DIGITS + 1];
    Text check = text_over(buffer, sizeof buffer);
    add_check(covered, &check);
    int step = step_parameter(covered, "s", -1);
    // Whatever trails the check, such as the full stop of a sentence, harms nothing.
    if (memcmp(given_check.data, check.data, CHECK_DIGITS) != 0 || version != LINK_VERSION ||
        link->problem_id.length == 0 || step < 0 || !unpack_text(parameter(covered, "i"), text) ||
        !read_title(parameter(covered, "t"), link)) {
        text_clear(text);
        return LINK_DAMAGED;
    }
    link->step = step;
    link->checked = covered;
    link->packed_code = parameter(covered, "x");
    return LINK_INPUT;
}

Link link_read(Slice address, Text *text) {
    Link link = {.status = LINK_DAMAGED};
    link.problem_id = link.example_id = link.view = link.mistake_id = slice_of("");
    if (address.length > LINK_MAX_BYTES) {
        return link;
    }
    slice_cut(&address, '#');
    Slice covered = address;
    Slice check = cut_check(&covered);
    link.problem_id = first_word(parameter(covered, "p"));
    link.view = first_word(parameter(address, "view"));
    Slice variant = parameter(address, "m");
    link.mistake_id = first_word(variant.data ? slice_cut(&variant, '.') : variant);
    uint32_t number = 0;
    link.variant = slice_to_number(first_word(variant), LINK_MAX_STEP, &number) ? (int)number : 0;
    link.loop = (LinkLoop){step_parameter(address, "from", 0), step_parameter(address, "to", 0),
                           slice_equals(first_word(parameter(address, "loop")), "0")};

    Slice example = parameter(covered, "e");
    if (check.data || parameter(covered, "v").data || parameter(covered, "s").data ||
        parameter(covered, "i").data) {
        link.status = read_linked_input(covered, check, &link, text);
    } else if (example.data) {
        link.problem_id = first_word(slice_cut(&example, '.'));
        link.example_id = first_word(example);
        link.status = LINK_EXAMPLE;
    } else if (link.problem_id.length > 0) {
        link.status = LINK_PROBLEM;
    } else if (address.length == 0 || link.view.length > 0) {
        link.status = LINK_EMPTY;
    }
    return link;
}

static int hex_digit(char digit) {
    if (digit >= '0' && digit <= '9') {
        return digit - '0';
    }
    int letter = (digit | ' ') - 'a';
    return letter >= 0 && letter < 6 ? 10 + letter : -1;
}

static bool ends_with(const Text *text, const char *ending) {
    size_t length = strlen(ending);
    return text->length >= length &&
           memcmp(text->data + text->length - length, ending, length) == 0;
}

// Decodes the end of what is written so far, so that an escaped escape takes no second pass.
static void add_unescaped(char character, Text *out) {
    text_add_char(out, character);
    while (out->length >= 3 && out->data[out->length - 3] == '%') {
        int high = hex_digit(out->data[out->length - 2]);
        int low = hex_digit(out->data[out->length - 1]);
        if (high < 0 || low < 0) {
            break;
        }
        out->length -= 3;
        text_add_char(out, (char)(16 * high + low));
    }
    if (ends_with(out, "&amp;") || ends_with(out, "&#38;")) {
        out->length -= strlen("amp;");
        out->data[out->length] = '\0';
    }
}

bool link_unescape(Slice address, Text *plain) {
    // Only the fragment, if it can be told, since a folder's name may hold an escaped "#".
    const char *mark = memchr(address.data, '#', address.length);
    for (size_t at = mark ? (size_t)(mark - address.data) : 0; at < address.length; at++) {
        add_unescaped(address.data[at], plain);
    }
    return mark != NULL;
}

Link link_read_escaped(Slice address, Text *plain, Text *text) {
    if (address.length > LINK_MAX_BYTES) {
        return link_read(address, text);
    }
    bool has_mark = link_unescape(address, plain);
    Link link = link_read((Slice){plain->data, plain->length}, text);
    // The check of a later release's link may cover escapes of its own.
    return link.status == LINK_DAMAGED && has_mark ? link_read(address, text) : link;
}

Slice link_parameter(const Link *link, const char *key) {
    Slice value = parameter(link->checked, key);
    return value.data ? value : slice_of("");
}

enum { CHECK_PARAMETER_BYTES = sizeof "&c=" - 1 + CHECK_DIGITS };

bool link_ends_in_check(Slice link) {
    return link.length >= CHECK_PARAMETER_BYTES &&
           memcmp(link.data + link.length - CHECK_PARAMETER_BYTES, "&c=", strlen("&c=")) == 0;
}

void link_remove_check(Text *link) {
    link->length -= CHECK_PARAMETER_BYTES;
    link->data[link->length] = '\0';
}

void link_add_check(Text *link) {
    char buffer[CHECK_DIGITS + 1];
    Text check = text_over(buffer, sizeof buffer);
    Slice covered = text_slice(link);
    slice_cut(&covered, '#');
    add_check(covered, &check);
    text_add(link, "&c=");
    text_add(link, check.data);
}

const char *link_status_name(LinkStatus status) {
    static const char *const names[] = {"empty", "problem", "example", "input",
                                        "cut",   "damaged", "newer"};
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
