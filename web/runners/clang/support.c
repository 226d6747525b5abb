// Linked into every program, so that it fails where and how it would natively.
// NOLINTBEGIN(bugprone-reserved-identifier): the linker and the compiler choose these names
#include <stdio.h>
#include <stdlib.h>

__attribute__((import_module("judge"), import_name("out_of_memory"))) void out_of_memory(void);

// The linker sends each call of malloc to __wrap_malloc, and so on. `new` calls malloc too.
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);

static void *checked(void *block, size_t size) {
    if (block == NULL && size > 0) {
        out_of_memory();
    }
    return block;
}

void *__wrap_malloc(size_t size) {
    return checked(__real_malloc(size), size);
}

void *__wrap_calloc(size_t count, size_t size) {
    return checked(__real_calloc(count, size), size);
}

void *__wrap_realloc(void *block, size_t size) {
    return checked(__real_realloc(block, size), size);
}

static _Noreturn void crash(const char *reason) {
    fputs(reason, stderr);
    __builtin_trap();
}

void __ubsan_handle_type_mismatch_minimal_abort(void) {
    crash("Segmentation fault: a null pointer was used\n");
}

// g++ -O2 runs on into whatever code comes next, which nearly always crashes or hangs.
void __ubsan_handle_missing_return_minimal(void) {
    crash("A function that must return a value reached its end without one\n");
}

// A leftover system("pause") fails harmlessly on a judge, as a command that is not found.
__attribute__((weak)) int system(const char *command) {
    (void)command;
    return 127 << 8;
}
// NOLINTEND(bugprone-reserved-identifier)
