// What becomes of an index that is out of range. The page's side is in index-watch.ts.
// NOLINTBEGIN(bugprone-reserved-identifier): these must not meet a name of the student's
#include "heap.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define IMPORT(name) __attribute__((import_module("judge"), import_name(#name))) name

void IMPORT(outside_array)(uint32_t line, uint32_t column);
// Unless the program may go on, this returns only for an address such as &v[v.size()].
void IMPORT(outside_container)(ptrdiff_t index, size_t size, bool may_go_on);
void IMPORT(wrote_outside)(void);

// How many elements before or after a container count as just outside it.
enum { NEAR = 2 };
enum { LARGEST_ELEMENT = 1024, GCC_SHORT_STRING = 15, WORD_BITS = 32 };

// Stands in for memory that is laid out otherwise here: zeros around one block's size.
static _Alignas(16) struct {
    char before[LARGEST_ELEMENT];
    uint32_t word;
    char after[LARGEST_ELEMENT];
} stand_in = {.word = SIZE_WORD};

// A reference does not tell a read from a write, so its bytes are compared later.
static struct {
    const void *place;
    size_t size;
    char bytes[LARGEST_ELEMENT];
} watched;

void __judge_check_watched(void) {
    if (watched.size > 0 && memcmp(watched.place, watched.bytes, watched.size) != 0) {
        wrote_outside();
    }
    watched.size = 0;
}

static void *watch(void *place, size_t size) {
    if (watched.place == NULL) {
        atexit(__judge_check_watched);
    }
    watched.place = place;
    watched.size = size;
    memcpy(watched.bytes, place, size);
    return place;
}

static bool is_near(ptrdiff_t index, size_t size) {
    return index >= -NEAR && index < (ptrdiff_t)size + NEAR;
}

static void report(ptrdiff_t index, size_t size, bool may_go_on) {
    __judge_check_watched();
    outside_container(index, size, may_go_on);
}

static void *beside_block(char *block, size_t block_size, ptrdiff_t offset, size_t element) {
    ptrdiff_t room = (ptrdiff_t)room_for(block_size);
    if (offset >= 0 && offset <= room) {
        watch(block + room, sizeof stand_in.word);
        return block + offset;
    }
    ptrdiff_t from_word = offset < 0 ? offset + SIZE_WORD_BEFORE : offset - room;
    bool has_word = from_word > -(ptrdiff_t)element && from_word < (ptrdiff_t)sizeof stand_in.word;
    return watch(stand_in.before + (has_word ? LARGEST_ELEMENT + from_word : 0), element);
}

void __judge_refuse_index(ptrdiff_t index, size_t size) {
    report(index, size, false);
}

void *__judge_outside_vector(char *data, ptrdiff_t index, size_t size, size_t capacity,
                             size_t element) {
    bool is_spare = (size_t)index < room_for(capacity * element) / element;
    report(index, size, data && element <= LARGEST_ELEMENT && (is_spare || is_near(index, size)));
    ptrdiff_t offset = index * (ptrdiff_t)element;
    return data ? beside_block(data, capacity * element, offset, element) : NULL;
}

void *__judge_outside_bits(char *data, ptrdiff_t index, size_t size, size_t capacity) {
    size_t block_size = capacity / 8;
    bool is_spare = (size_t)index / 8 < room_for(block_size);
    report(index, size, data && (is_spare || is_near(index, size)));
    ptrdiff_t offset = (index & -WORD_BITS) / 8;
    return data ? beside_block(data, block_size, offset, sizeof(uint32_t)) : NULL;
}

void *__judge_outside_string(char *data, ptrdiff_t index, size_t size, size_t capacity,
                             size_t element) {
    bool is_own = (size_t)index <= capacity;
    report(index, size, is_own || (size_t)index <= GCC_SHORT_STRING || is_near(index, size + 1));
    return is_own ? data + index * element : watch(stand_in.before, element);
}

// GCC's deque always has memory for the element after its last.
void *__judge_outside_deque(ptrdiff_t index, size_t size, size_t element) {
    report(index, size, (size_t)index == size && element <= LARGEST_ELEMENT);
    return watch(stand_in.before, element <= LARGEST_ELEMENT ? element : 0);
}

// std::array lies among the other variables, as a plain array does.
void *__judge_outside_array(char *data, ptrdiff_t index, size_t size, size_t element) {
    report(index, size, is_near(index, size));
    return data + index * (ptrdiff_t)element;
}

// The start of what clang keeps about each index of a plain array.
struct site {
    const char *file;
    uint32_t line, column;
};

void __ubsan_handle_out_of_bounds(struct site *site, uintptr_t index) {
    (void)index;
    // Each is reported once. Only the library's paths are absolute.
    if (site->line != 0 && site->file[0] != '/') {
        outside_array(site->line, site->column);
    }
    site->line = 0;
}
// NOLINTEND(bugprone-reserved-identifier)
