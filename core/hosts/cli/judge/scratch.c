#include "hosts/cli/judge/scratch.h"

#include "hosts/cli/files.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

bool scratch_create(Scratch *scratch) {
    const char *parent = getenv("TMPDIR");
    char pattern[SCRATCH_MAX_PATH];
    snprintf(pattern, sizeof pattern, "%s/snakedice-XXXXXX", parent && *parent ? parent : "/tmp");
    if (!mkdtemp(pattern)) {
        return false;
    }
    // Programs start inside it, where a relative path would mean something else.
    if (!realpath(pattern, scratch->path)) {
        scratch->path[0] = '\0';
        rmdir(pattern);
        return false;
    }
    return true;
}

bool scratch_write(const Scratch *scratch, const char *name, Slice contents) {
    char path[2 * SCRATCH_MAX_PATH];
    snprintf(path, sizeof path, "%s/%s", scratch->path, name);
    char *last_slash = strrchr(path, '/');
    *last_slash = '\0';
    bool has_folder = !strchr(name, '/') || make_folders(path);
    *last_slash = '/';
    return has_folder && write_new_file(path, contents);
}

int scratch_stream(const Scratch *scratch) {
#ifdef MFD_CLOEXEC
    int in_memory = memfd_create("snakedice", MFD_CLOEXEC);
    if (in_memory >= 0) {
        return in_memory;
    }
#endif
    char path[2 * SCRATCH_MAX_PATH];
    snprintf(path, sizeof path, "%s/stream-XXXXXX", scratch->path);
    int file = mkstemp(path);
    if (file >= 0) {
        unlink(path);
        fcntl(file, F_SETFD, FD_CLOEXEC);
    }
    return file;
}

// It follows no link, and opens up any folder that the program locked.
static void remove_tree(int parent, const char *name) {
    struct stat status;
    if (fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW) != 0 || !S_ISDIR(status.st_mode)) {
        unlinkat(parent, name, 0);
        return;
    }
    fchmodat(parent, name, S_IRWXU, 0);
    int file = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    DIR *folder = file >= 0 ? fdopendir(file) : NULL;
    if (!folder) {
        return;
    }
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            remove_tree(file, entry->d_name);
        }
    }
    closedir(folder);
    unlinkat(parent, name, AT_REMOVEDIR);
}

void scratch_remove(Scratch *scratch) {
    if (scratch->path[0]) {
        remove_tree(AT_FDCWD, scratch->path);
        scratch->path[0] = '\0';
    }
}
