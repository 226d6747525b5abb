// Finds a program's answer among its debug prints and prompts.
#ifndef SNAKEDICE_EXTRA_OUTPUT_H
#define SNAKEDICE_EXTRA_OUTPUT_H

#include "base/text.h"

// A rule for which part of an output is the answer. It looks at the right answer's shape only.
typedef enum {
    PART_WHOLE,
    PART_END,
    PART_START,
    PART_LINES, // those that look like the right answer's
    PART_COUNT
} AnswerPart;

void answer_part_write(AnswerPart part, Slice expected, Slice output, Text *out);
const char *answer_part_name(AnswerPart part);

// What a wrong output holds.
typedef struct {
    bool has_more;        // more values than the answer, or a prompt joined to it
    bool has_other_lines; // that do not look like the answer's
    unsigned right_parts; // a bit for each part that is the right answer
} OutputShape;

OutputShape output_shape(Slice expected, Slice output);

// Wrong outputs on several inputs, to show whether one rule finds the answer in them.
typedef struct {
    int outputs;
    bool has_long_answers;
    struct {
        int right;
        int right_beside_other_lines;
        uint64_t first_answer;
        bool has_two_answers;
    } parts[PART_COUNT];
} ExtraTally;

void extra_observe(ExtraTally *tally, Slice expected, OutputShape shape);
bool extra_has_enough(const ExtraTally *tally);

// PART_WHOLE unless a rule is borne out.
AnswerPart extra_conclude(const ExtraTally *tally);

// Whether the original judge would call its spacing a presentation error.
bool has_extra_space(Slice output);

#endif
