// What a program finds at the edges of a heap block under glibc on x86-64.
#pragma once
#include <stddef.h>

// Eight bytes before each block, and right after its room, glibc keeps a block's size.
enum { SIZE_WORD = 33, SIZE_WORD_BEFORE = 8 };

// Blocks come in steps of 16 bytes, so most have a little room to spare.
static inline size_t room_for(size_t size) {
    return size <= 24 ? 24 : (size + 7) / 16 * 16 + 8;
}

// Ends the run if the program wrote where it could only read without harm. See indexes.c.
void __judge_check_watched(void); // NOLINT(bugprone-reserved-identifier): not the student's
