#ifndef SNAKEDICE_TEST_SUPPORT_H
#define SNAKEDICE_TEST_SUPPORT_H

#include "engine/generate.h"
#include "engine/report.h"
#include "problems/registry.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define SHARED_FOLDER "../shared"

// Runs a suite of every_problem on the problem that the command line names. Each test's state is
// that problem.
#define RUN_ON_PROBLEM(tests, argc, argv) \
    cmocka_run_group_tests_name(choose_problem((argc), (argv)), tests, give_problem, NULL)
const char *choose_problem(int argc, char **argv);
int give_problem(void **state);

// Whether SNAKEDICE_ONLY left the problem out of this build. If so, it says so.
bool is_left_out(const char *id);

// Skips the test if the problem is left out, and fails it if the problem is missing otherwise.
const Problem *problem_with_id(const char *id);

// Each helper's result lasts until it is called again.
const Reading *read_picked(const Problem *problem, Slice text, int pick);
const Reading *read_slice(const Problem *problem, Slice text);

// In `text`, a slash stands for a line break.
const Reading *read_slashed(const char *id, const char *text);
Slice unslashed(const char *text);
const char *slashed(const char *text);

// For canonical text. It fails on any note.
const Reading *read_valid(const Problem *problem, Slice text);
const char *tidy_text(const Reading *reading);
Run *play(const Reading *reading);
const char *answer_of(const Reading *reading);
Slice generated(const Problem *problem, Sizing sizing, uint32_t seed);
const Reading *read_seed(const char *id, Sizing sizing, uint32_t seed);
const char *naive_answer(const Problem *problem, Slice text);
Slice file_contents(const char *path);
Phrases phrases_in(const Problem *problem, const char *language);

// The text with the span replaced. The text must be ASCII.
Slice replaced(Slice text, Span span, const char *replacement);

// Whether a line of tests/problems/ID-slug/exceptions.txt starts with `kind`, and has no further
// word that `words` lacks. docs/building.md lists the kinds.
bool is_excepted(const Problem *problem, const char *kind, const char *words);

// "LINE:COLUMN id" for each note, with commas between.
const char *note_summary(const Reading *reading);

// Fails if a note or `message` lacks its phrase or one of its slots, in either language.
void assert_notes_are_sentences(const Reading *reading);
void assert_is_sentence(const Problem *problem, const char *group, const Message *message);

// `text` is slashed, and `event` is that of the last step.
void assert_ends(const char *id, const char *text, const char *answer, const char *event);

// Of the first thousand.
int percent_of_seeds(bool (*holds)(uint32_t seed));

void skip_without_shared_folder(void);

// Calls `action` in a process of its own, which must stop with `fault` on standard error.
void assert_is_fatal(void (*action)(const void *context), const void *context, const char *fault);

bool is_full_run(void);

// `plain`, or ten times that at full depth.
uint32_t sweep_size(uint32_t plain);

#endif
