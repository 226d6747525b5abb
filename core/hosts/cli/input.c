#include "hosts/cli/input.h"

#include "hosts/cli/speech.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

const Reading *load_input(const Call *call) {
    // One byte over the limit is enough to refuse the text, however much more there is.
    static char bytes[SOURCE_MAX_BYTES + 1];
    static Reading reading;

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
    read_text(&reading, call->problem, (Slice){bytes, length});
    return &reading;
}
