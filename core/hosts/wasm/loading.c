// The page's engine holds no problem. The page declares each by its format, which is enough to
// recognise its inputs, and attaches its solver, a wasm module of its own, when it is chosen.
#include "hosts/wasm/exchange.h"
#include "problems/registry.h"

static Memory list_memory;
static int count;

Problems all_problems(void) {
    return (Problems){list_memory.bytes, count};
}

// Zeroed, aligned for any type, and never freed.
EXPORTED(void *, snakedice_reserve, size_t size) {
    enum { ALIGNMENT = 16 };
    char *bytes = memory_zeroed(&(Memory){0}, size + ALIGNMENT);
    return bytes + -(uintptr_t)bytes % ALIGNMENT;
}

// It takes the place of the one with its id, if there is one.
EXPORTED(void, snakedice_attach, const Problem *problem) {
    const Problem **list = memory_fit(&list_memory, (size_t)(count + 1) * sizeof(void *));
    int index = 0;
    while (index < count && !slice_equals(slice_of(list[index]->id), problem->id)) {
        index++;
    }
    list[index] = problem;
    count = larger(count, index + 1);
}

// The request is the id, a NUL and the notation.
EXPORTED(void, snakedice_declare, size_t length) {
    Text kept = {0};
    text_set(&kept, request_text(length));
    Problem *problem = snakedice_reserve(sizeof *problem);
    problem->id = problem->name = kept.data;
    problem->notation = kept.data + slice_of(kept.data).length + 1;
    problem->parsed = snakedice_reserve(sizeof *problem->parsed);
    snakedice_attach(problem);
}
