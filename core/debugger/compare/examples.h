// The runs from which the pairs are learnt: one program on several small inputs.
#ifndef SNAKEDICE_EXAMPLES_H
#define SNAKEDICE_EXAMPLES_H

#include "debugger/compare/right_run.h"
#include "debugger/recording.h"
#include "judge/cases.h"
#include "judge/verdict.h"

// Past the first of these, more are taken only while few have passed or few have failed.
enum { USUAL_EXAMPLES = 20, MOST_EXAMPLES = 32, EXAMPLE_MAX_WORDS = 150000 };

typedef struct {
    Recording *recording;
    RightRun right;
    Verdict verdict; // of its answer alone, without debug prints
} Example;

static inline bool example_fails(const Example *example) {
    return example->verdict != VERDICT_ACCEPTED;
}

// Zero it before its first use. The first example is the run that the student is looking at.
typedef struct {
    const Judging *judging;
    int count;
    Example list[MOST_EXAMPLES];
    Recording recordings[MOST_EXAMPLES];
    Cases cases;
    Case next;
    Reading reading;
    Seen seen;
    int changes[COMPARED_MAX_LAYERS]; // how many steps of the examples have changed each layer
} Examples;

// The recording must outlive the examples.
void examples_start(Examples *examples, const Judging *judging, const Run *run,
                    Recording *recording, const Execution *execution);

void examples_release(Examples *examples);

// The next input to record, or NULL if there are enough. The same problem always gives the same.
const Case *examples_next(Examples *examples);

// Adds the run on the input that examples_next gave, unless memory is short. It takes the
// recording's memory, and leaves it zeroed.
void examples_add(Examples *examples, Recording *recording, const Execution *execution);

int count_failing(const Examples *examples);

#endif
