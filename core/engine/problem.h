// What a problem supplies. Its input and state are fixed-size structs with no pointers, so a
// snapshot is a copy. A problem neither allocates nor does I/O.
#ifndef SNAKEDICE_PROBLEM_H
#define SNAKEDICE_PROBLEM_H

#include "base/edit.h"
#include "base/json.h"
#include "base/message.h"
#include "base/mistake.h"
#include "base/random.h"
#include "base/reader.h"
#include "base/sizing.h"

enum { PROBLEM_MAX_INPUT_BYTES = 32 * 1024, PROBLEM_MAX_STATE_BYTES = 32 * 1024 };

#define PROBLEM_MUST_FIT(InputType, StateType)                                          \
    _Static_assert(sizeof(InputType) <= PROBLEM_MAX_INPUT_BYTES &&                      \
                       sizeof(StateType) + 2 * sizeof(Slip) <= PROBLEM_MAX_STATE_BYTES, \
                   "the input and the state must fit the engine's buffers")

typedef struct {
    const char *id;      // the judge's number
    const char *name;    // the folder in core/problems and web/problems
    const char *letters; // what an input may hold besides numbers; anything else is decoration
    Symbol symbols[MAX_SYMBOLS];
    size_t input_size;
    size_t state_size;

    // Fills a zeroed input. The other functions get it only if the reader found no error.
    void (*read)(Reader *reader, void *input);

    // Sets up a zeroed state as step 0.
    void (*start)(const void *input, void *state);

    // Takes one step. Once the run is over it changes nothing and returns false.
    bool (*step)(const void *input, void *state);

    // The judge's output, from the state that the last step left.
    void (*answer)(const void *input, const void *state, Text *out);

    // What the step that led to this state did.
    Message (*narrate)(const void *input, const void *state);

    // The kind of mark that this step gets on the timeline, or NULL for an ordinary step.
    const char *(*mark)(const void *state);

    // JSON members: the facts that never change, and those of one step.
    void (*view_setup)(const void *input, Json *json);
    void (*view_state)(const void *input, const void *state, Json *json);

    // Writes a valid input.
    void (*generate)(Sizing sizing, Random *random, Text *out);

    // Makes one change to a copy of the input, at the step that `state` is, and writes the result.
    EditResult (*edit)(void *input, const void *state, const Edit *edit, Text *out);
} Problem;

typedef struct {
    const Problem *const *list;
    int count;
} Problems;

#endif
