// Allocation that leaves glibc's room after a block, and ends the run when memory is used up.
// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names
#include "heap.h"

#include <stdint.h>
#include <string.h>

__attribute__((import_module("judge"), import_name("out_of_memory"))) void out_of_memory(void);

// The linker sends each call of malloc to __wrap_malloc, and so on. `new` calls malloc too.
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void __real_free(void *block);

static void *checked(void *block, size_t size) {
    if (block == NULL && size > 0) {
        out_of_memory();
    }
    return block;
}

void *__wrap_malloc(size_t size) {
    const uint32_t word = SIZE_WORD;
    size_t room = room_for(size);
    char *block = checked(size > PTRDIFF_MAX ? NULL : __real_malloc(room + sizeof word), room + 1);
    memset(block + size, 0, room - size);
    memcpy(block + room, &word, sizeof word);
    return block;
}

void *__wrap_calloc(size_t count, size_t size) {
    return checked(__real_calloc(count, size), size);
}

void *__wrap_realloc(void *block, size_t size) {
    return checked(__real_realloc(block, size), size);
}

void __wrap_free(void *block) {
    __judge_check_watched();
    __real_free(block);
}
// NOLINTEND(bugprone-reserved-identifier)
