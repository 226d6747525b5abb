// Part of one line of a Source, and the questions that decide its role.
#ifndef SNAKEDICE_STRETCH_H
#define SNAKEDICE_STRETCH_H

#include "engine/problem.h"

// Four words, and passed by pointer to what is called most: in WebAssembly every copy is code.
typedef struct {
    Source *source;
    int begin;
    int end;
    const Problem *problem; // NULL where only the shape of the lines matters
} Stretch;

static inline Stretch whole_source(Source *source, const Problem *problem) {
    return (Stretch){source, 0, source->length, problem};
}

// Whether the problem's format has the character in a word.
bool is_own_letter(const Stretch *stretch, int character);

Stretch stretch_part(const Stretch *whole, int begin, int end);
Stretch stretch_trimmed(Stretch stretch);
void stretch_give_role(Stretch stretch, Role role);

// Takes the first line off a stretch of several, and returns it trimmed.
Stretch stretch_take_line(Stretch *rest);

bool stretch_has(const Stretch *stretch, char character);

static inline bool stretch_is_empty(Stretch stretch) {
    return stretch.begin >= stretch.end;
}

// Whether the ASCII `text` stands at `offset`, in either case.
bool stretch_has_at(const Stretch *stretch, int offset, const char *text);

// Whether the character is one of the problem's letters. Of a longer word, such as "U+", a sign is
// that only beside a letter.
bool stretch_owns(const Stretch *stretch, int offset);

// How many values it holds if it is data, perhaps with a typo; otherwise 0.
int stretch_count_values(Stretch stretch);

// Whether it holds one of the NULL-ended `words`, each of which begins with a letter. An English
// word must stand alone.
bool stretch_mentions(const Stretch *stretch, const uint16_t *const *words);

#endif
