// Files as a program finds them on a judge: none to read, and what it writes to one is lost.
// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

FILE *__real_fopen(const char *path, const char *mode);
FILE *__real_freopen(const char *path, const char *mode, FILE *stream);

enum { GLIBC_BUFFER = 4096, KEPT_FOR_UNGETC = 8 };

// How much stdio reads ahead and holds back decides what becomes of a mix with cin and cout.
// Left alone, this library would also write the first line at once.
__attribute__((constructor(101))) static void buffer_like_glibc(void) {
    static char input[GLIBC_BUFFER + KEPT_FOR_UNGETC];
    static char output[GLIBC_BUFFER + KEPT_FOR_UNGETC];
    setvbuf(stdin, input, _IOFBF, sizeof input);
    setvbuf(stdout, output, _IOFBF, sizeof output);
}

// -1 unless the path names a standard stream.
static int descriptor_of(const char *path) {
    static const char *const paths[] = {"/dev/stdin", "/dev/stdout", "/dev/stderr"};
    for (int descriptor = 0; descriptor < 3; descriptor++) {
        if (strcmp(path, paths[descriptor]) == 0) {
            return descriptor;
        }
    }
    return -1;
}

static bool is_created(const char *path, const char *mode) {
    return mode[0] != 'r' && strchr(path, '/') == NULL;
}

static ssize_t discard(void *cookie, const char *bytes, size_t size) {
    (void)cookie;
    (void)bytes;
    return (ssize_t)size;
}

FILE *__wrap_fopen(const char *path, const char *mode) {
    if (descriptor_of(path) >= 0) {
        return fdopen(descriptor_of(path), mode[0] == 'r' ? "r" : "w");
    }
    return is_created(path, mode)
               ? fopencookie(NULL, mode, (cookie_io_functions_t){.write = discard})
               : __real_fopen(path, mode);
}

FILE *__wrap_freopen(const char *path, const char *mode, FILE *stream) {
    if (path == NULL || descriptor_of(path) == fileno(stream)) {
        return stream;
    }
    if (!is_created(path, mode)) {
        // This fails, and closes the stream as glibc does.
        return __real_freopen(path, mode, stream);
    }
    fflush(stream);
    close(fileno(stream));
    return stream;
}
// NOLINTEND(bugprone-reserved-identifier)
