#include "hosts/cli/input.h"

#include "hosts/cli/files.h"
#include "hosts/cli/output.h"
#include "problems/registry.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

bool read_as_utf8(const char *path, size_t limit, Slice *text) {
    // One byte over the limit is enough to refuse the text, however much more there is.
    static Memory saved;
    static Memory converted;
    if (!read_file(path, memory_fit(&saved, limit + 1), limit + 1, text)) {
        return false;
    }
    Encoding encoding = encoding_of(*text);
    return text->length > limit || encoding == ENCODING_UTF8 ||
           convert_to_utf8(*text, encoding, memory_fit(&converted, UTF8_GROWTH * limit), text);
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
    size_t limit = (size_t)problem_text_limit(call->problem).bytes;
    if (!read_as_utf8(is_standard ? NULL : path, limit, &text)) {
        print_error(call,
                    MESSAGE("cannot_read", WORDS("path", path), WORDS("cause", strerror(errno))));
        return NULL;
    }
    read_text(&reading, (ReadRequest){call->problem, all_problems(), (int)pick}, text);
    return &reading;
}
