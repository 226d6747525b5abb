#include "hosts/cli/judge/source_file.h"

#include "base/encoding.h"
#include "engine/judge/code.h"
#include "hosts/cli/files.h"
#include "hosts/cli/speech.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

static char saved[CODE_MAX_BYTES + 1];
static char converted[3 * sizeof saved];

// A byte that makes no sense becomes a question mark: in a comment, it should not stop anything.
static size_t convert(Slice bytes, const char *encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (converter == (iconv_t)-1) { // NOLINT(performance-no-int-to-ptr)
        memcpy(converted, bytes.data, bytes.length);
        return bytes.length;
    }
    char *from = (char *)bytes.data;
    char *to = converted;
    size_t room = sizeof converted;
    while (bytes.length > 0 && iconv(converter, &from, &bytes.length, &to, &room) == (size_t)-1 &&
           room > 0) {
        *to++ = '?';
        room--;
        from++;
        bytes.length--;
    }
    iconv_close(converter);
    return (size_t)(to - converted);
}

// Python would go by a comment that names the old encoding.
static void disarm_coding_comment(Slice rest) {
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
    static const char *const names[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "CP949"};
    static const char BOM[] = "\xEF\xBB\xBF";
    Slice bytes;
    if (!read_file(path, saved, sizeof saved, &bytes)) {
        complain(call,
                 MESSAGE("cannot_read", WORDS("path", path), WORDS("cause", strerror(errno))));
        return false;
    }
    if (bytes.length > CODE_MAX_BYTES) {
        complain(call, MESSAGE("source_too_long", WORDS("path", path),
                               NUMBER("kilobytes", CODE_MAX_BYTES / 1024)));
        return false;
    }
    size_t length = convert(bytes, names[encoding_of(bytes)]);
    size_t skipped = length >= strlen(BOM) && memcmp(converted, BOM, strlen(BOM)) == 0 ? 3 : 0;
    *code = (Slice){converted + skipped, length - skipped};
    disarm_coding_comment(*code);
    return true;
}
