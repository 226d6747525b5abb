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

// Each helper's result lasts until it is called again.
const Problem *problem_with_id(const char *id);
const Reading *read_picked(const Problem *problem, Slice text, int pick);
const Reading *read_slice(const Problem *problem, Slice text);

// In `text`, a slash stands for a line break.
const Reading *read_slashed(const char *id, const char *text);
Run *play(const Reading *reading);
Slice generated(const Problem *problem, Sizing sizing, uint32_t seed);
const char *naive_answer(const Problem *problem, Slice text);
Slice file_contents(const char *path);
Phrases phrases_in(const Problem *problem, const char *language);

// "LINE:COLUMN id" for each note, with commas between.
const char *note_summary(const Reading *reading);

// Fails if a note or `message` lacks its phrase or one of its slots, in either language.
void assert_notes_are_sentences(const Reading *reading);
void assert_is_sentence(const Problem *problem, const char *group, const Message *message);

void skip_without_shared_folder(void);

// `quick`, or ten times that under ./build.sh test --full.
uint32_t sweep_size(uint32_t quick);

// That is for the first three problems. The others get less, since their inputs cost far more.
bool is_swept_whole(const Problem *problem);
uint32_t sweep_for(const Problem *problem, uint32_t quick);

#endif
