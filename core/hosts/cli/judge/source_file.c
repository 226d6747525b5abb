#include "hosts/cli/judge/source_file.h"

#include "hosts/cli/files.h"
#include "hosts/cli/output.h"
#include "judge/code.h"

#include <errno.h>
#include <string.h>

static char saved[CODE_MAX_BYTES + 1];
static char converted[UTF8_GROWTH * sizeof saved];

// Python would go by a comment that names the old encoding.
static void disable_coding_comment(Slice rest) {
    for (int number = 1; number <= 2; number++) {
        Slice line = slice_cut(&rest, '\n');
        char *word = line.length > 0 && line.data[0] == '#'
                         ? memmem(line.data, line.length, "coding", strlen("coding"))
                         : NULL;
        if (word) {
            *word = 'C';
        }
    }
}

bool load_source_file(const Call *call, const char *path, Slice *code) {
    static const char BOM[] = "\xEF\xBB\xBF";
    Slice bytes;
    if (!read_file(path, saved, sizeof saved, &bytes) ||
        !convert_to_utf8(bytes, encoding_of(bytes), converted, code)) {
        print_error(call,
                    MESSAGE("cannot_read", WORDS("path", path), WORDS("cause", strerror(errno))));
        return false;
    }
    if (bytes.length > CODE_MAX_BYTES) {
        print_error(call, MESSAGE("source_too_long", WORDS("path", path),
                                  NUMBER("kilobytes", CODE_MAX_BYTES / 1024)));
        return false;
    }
    size_t length = code->length;
    size_t skipped = length >= strlen(BOM) && memcmp(converted, BOM, strlen(BOM)) == 0 ? 3 : 0;
    *code = (Slice){converted + skipped, length - skipped};
    disable_coding_comment(*code);
    return true;
}
