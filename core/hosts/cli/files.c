#include "hosts/cli/files.h"

#include <errno.h>
#include <stdio.h>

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

bool write_new_file(const char *path, Slice contents) {
    FILE *file = fopen(path, "wbx");
    if (!file) {
        return false;
    }
    bool is_whole = fwrite(contents.data, 1, contents.length, file) == contents.length;
    return fclose(file) == 0 && is_whole;
}
