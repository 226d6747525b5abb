// A model of one mistake that students make. It replaces a phase of the rules and borrows the
// rest, so the reference solution has no bug flags.
#ifndef SNAKEDICE_MISTAKE_H
#define SNAKEDICE_MISTAKE_H

#include "base/text.h"

// What a program with the mistake does next. All but the first end the model's run.
typedef enum {
    FATE_ANSWERS,
    FATE_CRASHES,   // it reads what is not there
    FATE_STRAYS,    // it fails, in a way that depends on its language and its arrays
    FATE_EXHAUSTS,  // it runs out of time or memory
    FATE_OVERFLOWS, // it recurses too deep
    FATE_UNKNOWN    // programs with this mistake disagree here
} Fate;

enum { SLIP_MEMORY_CELLS = 8, MISTAKE_MAX_VARIANTS = 32 };

// What a model keeps beside the problem's own state.
typedef struct {
    int variant;
    Fate fate;
    bool may_crash; // it went out of bounds, which some languages survive
    int memory[SLIP_MEMORY_CELLS];
} Slip;

// A mistake of resources gives right answers, until something that it piles up passes a limit.
typedef struct {
    // How much has piled up by the step that `state` is, with the mistake or without.
    int64_t (*count)(const void *input, const void *state, bool mistaken);
    int64_t safe;  // up to here every language copes
    int64_t fatal; // and from here none does
    Fate fate;
} Load;

// A phase that is NULL is the problem's own.
typedef struct {
    const char *id;
    const char *witness; // an input that shows it, with a slash for each line break
    int variants;        // how many ways of making it are modelled, if more than one
    void (*misread)(void *input, Slip *slip);
    void (*start)(const void *input, void *state, Slip *slip);
    bool (*step)(const void *input, void *state, Slip *slip);
    void (*answer)(const void *input, const void *state, Text *out);
    Load load;
} Mistake;

// For a step to return: the run ends here, with that fate.
static inline bool slip_ends(Slip *slip, Fate fate) {
    slip->fate = fate;
    return true;
}

#endif
