// What a program's failures have in common. Each guess comes from the counterexample alone, and is
// stated only if many other inputs bear it out and none contradicts it.
#ifndef SNAKEDICE_DESCRIBE_H
#define SNAKEDICE_DESCRIBE_H

#include "engine/phrases.h"
#include "judge/conditions.h"
#include "judge/trial.h"

// How a wrong output stands to the right one, from the most telling to the least.
typedef enum {
    PATTERN_SAME_PAIR,
    PATTERN_SAME_OUTPUT,
    PATTERN_SAME_OFFSET,
    PATTERN_SAME_ANSWER,
    PATTERN_TOO_FEW,
    PATTERN_TOO_MANY,
    PATTERN_TOO_LOW,
    PATTERN_TOO_HIGH,
    PATTERN_COUNT
} Pattern;

typedef struct {
    bool are_numbers; // each is one number
    int expected;
    int actual;
    int surplus; // of values
} Outputs;

typedef struct {
    Condition condition;
    int passes; // on inputs that meet it
} Guess;

typedef struct {
    const Judging *judging;
    Outputs first;
    unsigned patterns; // a bit for each that no failure has contradicted
    int guess_count;
    Guess guesses[CONDITIONS_MAX];
    int passes;
    int failures;
    Cases cases;
    Seen seen;
} Description;

// `found` is the case before shrinking, whose generator is the likeliest to give more failures.
void describe_start(Description *description, const Judging *judging, const Case *found,
                    const Trial *counterexample, Reading *reading);

// Returns false if there is no input left to try.
bool describe_propose(Description *description, Case *made, Reading *reading);

// The trial must not have been made from the counterexample.
void describe_observe(Description *description, const Trial *trial, Reading *reading);

bool describe_has_enough(const Description *description);

enum { DESCRIPTION_MAX_SENTENCES = 2 };

typedef struct {
    const char *id;
    char text[PHRASES_MAX_SENTENCE_BYTES];
} Sentence;

// Returns how many sentences the runs bear out.
int describe_write(const Description *description, Phrases phrases,
                   Sentence sentences[DESCRIPTION_MAX_SENTENCES]);

#endif
