#include "base/memory.h"

#include "base/fatal.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

void *memory_fit(Memory *memory, size_t size) {
    if (size > memory->capacity || !memory->bytes) {
        // Half as much again, so that growing by small steps copies little.
        size_t roomy = memory->capacity + memory->capacity / 2 + 64;
        memory->capacity = size > roomy ? size : roomy;
        void *grown = realloc(memory->bytes, memory->capacity);
        if (!grown) {
            fatal("out of memory", "realloc");
        }
        memory->bytes = grown;
    }
    return memory->bytes;
}

void *memory_zeroed(Memory *memory, size_t size) {
    return memset(memory_fit(memory, size), 0, size);
}

void *memory_copied(Memory *memory, const void *from, size_t size) {
    void *bytes = memory_fit(memory, size);
    return size > 0 ? memcpy(bytes, from, size) : bytes;
}

void memory_release(Memory *memory) {
    free(memory->bytes);
    *memory = (Memory){0};
}

int load_int(const void *place, size_t size) {
    if (size == 1) {
        return *(const uint8_t *)place;
    }
    return size == 2 ? *(const int16_t *)place : *(const int32_t *)place;
}

void store_int(void *place, size_t size, int value) {
    if (size == 1) {
        *(uint8_t *)place = (uint8_t)value;
    } else if (size == 2) {
        *(int16_t *)place = (int16_t)value;
    } else {
        *(int32_t *)place = value;
    }
}
