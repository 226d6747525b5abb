#include "hosts/cli/input.h"

#include "hosts/cli/files.h"
#include "hosts/cli/output.h"
#include "problems/registry.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static bool read_as_utf8(const char *path, Slice *text) {
    // One byte over the limit is enough to refuse the text, however much more there is.
    static char saved[SOURCE_MAX_BYTES + 1];
    static char converted[UTF8_GROWTH * SOURCE_MAX_BYTES];
    if (!read_file(path, saved, sizeof saved, text)) {
        return false;
    }
    Encoding encoding = encoding_of(*text);
    return text->length > SOURCE_MAX_BYTES || encoding == ENCODING_UTF8 ||
           convert_to_utf8(*text, encoding, converted, text);
}

const Reading *load_input(const Call *call, const char *path) {
    static Reading reading;

    uint32_t pick = PICK_THE_ONLY_ONE;
    if (!call_number(call, OPTION_PICK, 1, READING_MAX_PIECES, &pick)) {
        return NULL;
    }
    bool is_standard = strcmp(path, "-") == 0;
    if (is_standard && isatty(STDIN_FILENO)) {
        print_message(call, stderr, PLAIN_MESSAGE("type_input"));
    }
    Slice text;
    if (!read_as_utf8(is_standard ? NULL : path, &text)) {
        print_error(call,
                    MESSAGE("cannot_read", WORDS("path", path), WORDS("cause", strerror(errno))));
        return NULL;
    }
    read_text(&reading, (ReadRequest){call->problem, all_problems(), (int)pick}, text);
    return &reading;
}
