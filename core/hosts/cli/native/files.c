#include "hosts/cli/files.h"

#include <errno.h>
#include <iconv.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

bool read_file(const char *path, char *buffer, size_t capacity, Slice *contents) {
    FILE *file = path ? fopen(path, "rb") : stdin;
    if (!file) {
        return false;
    }
    *contents = (Slice){buffer, fread(buffer, 1, capacity, file)};
    bool failed = ferror(file);
    int cause = errno;
    if (path) {
        fclose(file);
    }
    errno = cause;
    return !failed;
}

bool convert_to_utf8(Slice bytes, Encoding encoding, char *buffer, Slice *text) {
    static const char *const names[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "CP949"};
    static const char replacement[UTF8_GROWTH] = {'\xEF', '\xBF', '\xBD'};
    iconv_t converter = iconv_open("UTF-8", names[encoding]);
    if (converter == (iconv_t)-1) { // NOLINT(performance-no-int-to-ptr)
        return false;
    }
    char *from = (char *)bytes.data;
    char *to = buffer;
    size_t room = UTF8_GROWTH * bytes.length;
    bool is_wide = encoding == ENCODING_UTF16LE || encoding == ENCODING_UTF16BE;
    while (iconv(converter, &from, &bytes.length, &to, &room) == (size_t)-1 && bytes.length > 0) {
        size_t skipped = is_wide && bytes.length > 1 ? 2 : 1;
        from += skipped;
        bytes.length -= skipped;
        memcpy(to, replacement, sizeof replacement);
        to += sizeof replacement;
        room -= sizeof replacement;
    }
    iconv_close(converter);
    *text = (Slice){buffer, (size_t)(to - buffer)};
    return true;
}

bool write_new_file(const char *path, Slice contents) {
    FILE *file = fopen(path, "wbx");
    if (!file) {
        return false;
    }
    bool is_whole = fwrite(contents.data, 1, contents.length, file) == contents.length;
    return fclose(file) == 0 && is_whole;
}

bool make_folders(const char *folder) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/", folder);
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(path, 0777) != 0 && errno != EEXIST) {
            return false;
        }
        *slash = '/';
    }
    return true;
}
