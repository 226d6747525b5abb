#include "hosts/cli/files.h"

#include <errno.h>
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
