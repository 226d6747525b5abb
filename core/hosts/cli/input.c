#include "hosts/cli/input.h"

#include "hosts/cli/files.h"
#include "hosts/cli/speech.h"
#include "problems/registry.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

const Reading *load_input(const Call *call, const char *path) {
    // One byte over the limit is enough to refuse the text, however much more there is.
    static char buffer[SOURCE_MAX_BYTES + 1];
    static Reading reading;

    uint32_t pick = PICK_THE_ONLY_ONE;
    if (!call_number(call, OPTION_PICK, 1, READING_MAX_PIECES, &pick)) {
        return NULL;
    }
    bool is_standard = strcmp(path, "-") == 0;
    if (is_standard && isatty(STDIN_FILENO)) {
        say(call, stderr, PLAIN_MESSAGE("type_input"));
    }
    Slice text;
    if (!read_file(is_standard ? NULL : path, buffer, sizeof buffer, &text)) {
        complain(call,
                 MESSAGE("cannot_read", WORDS("path", path), WORDS("cause", strerror(errno))));
        return NULL;
    }
    read_text(&reading, (ReadRequest){call->problem, all_problems(), (int)pick}, text);
    return &reading;
}
