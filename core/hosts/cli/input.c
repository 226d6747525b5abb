#include "hosts/cli/input.h"

#include "hosts/cli/speech.h"
#include "problems/registry.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

const Reading *load_input(const Call *call) {
    // One byte over the limit is enough to refuse the text, however much more there is.
    static char bytes[SOURCE_MAX_BYTES + 1];
    static Reading reading;

    uint32_t pick = PICK_THE_ONLY_ONE;
    if (!call_number(call, OPTION_PICK, 1, READING_MAX_PIECES, &pick)) {
        return NULL;
    }
    if (!call->path && isatty(STDIN_FILENO)) {
        say(call, stderr, PLAIN_MESSAGE("type_input"));
    }
    FILE *file = call->path ? fopen(call->path, "rb") : stdin;
    size_t length = file ? fread(bytes, 1, sizeof bytes, file) : 0;
    bool failed = !file || ferror(file);
    if (failed) {
        complain(call, MESSAGE("cannot_read", WORDS("path", call->path ? call->path : "-"),
                               WORDS("cause", strerror(errno))));
    }
    if (file && call->path) {
        fclose(file);
    }
    if (failed) {
        return NULL;
    }
    read_text(&reading, (ReadRequest){call->problem, all_problems(), (int)pick},
              (Slice){bytes, length});
    return &reading;
}
