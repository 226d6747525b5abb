// Makes a program fail where and how it would natively.
// NOLINTBEGIN(bugprone-reserved-identifier): these must not meet a name of the student's
#include <stdio.h>
#include <stdlib.h>

static _Noreturn void crash(const char *reason) {
    fputs(reason, stderr);
    __builtin_trap();
}

void __ubsan_handle_type_mismatch_v1_abort(void *site, void *pointer) {
    (void)site;
    (void)pointer;
    crash("Segmentation fault: a null pointer was used\n");
}

// g++ -O2 runs on into whatever code comes next, which nearly always crashes or hangs.
void __ubsan_handle_missing_return(void *site) {
    (void)site;
    crash("A function that must return a value reached its end without one\n");
}

_Noreturn void __judge_empty(void) {
    crash("An element was read or removed, but the container is empty\n");
}

// A leftover system("pause") fails harmlessly on a judge, as a command that is not found.
__attribute__((weak)) int system(const char *command) {
    (void)command;
    return 127 << 8;
}
// NOLINTEND(bugprone-reserved-identifier)
