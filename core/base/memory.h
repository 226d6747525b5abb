// Memory that grows to fit. Its owner lives as long as the program, so it is kept for the next use.
#ifndef SNAKEDICE_MEMORY_H
#define SNAKEDICE_MEMORY_H

#include <stddef.h>

// Empty when zeroed.
typedef struct {
    void *bytes;
    size_t capacity;
} Memory;

// Each returns the bytes, which may have moved. Only memory_fit keeps what they held.
void *memory_fit(Memory *memory, size_t size);
void *memory_zeroed(Memory *memory, size_t size);
void *memory_copied(Memory *memory, const void *from, size_t size);

void memory_release(Memory *memory);

// Whole numbers in a problem's own structs: one byte is unsigned, and two or four are signed.
int load_int(const void *place, size_t size);
void store_int(void *place, size_t size, int value);

#endif
