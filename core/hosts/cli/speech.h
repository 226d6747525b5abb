// What the command-line tool prints, in the user's language.
#ifndef SNAKEDICE_SPEECH_H
#define SNAKEDICE_SPEECH_H

#include "engine/report.h"
#include "hosts/cli/call.h"

#include <stdio.h>

// "ko" or "en".
const char *language_of_locale(void);

// The phrases of `problem`, which may be NULL, before the common ones.
Phrases phrases_for(const Call *call, const Problem *problem);

// Prints the phrase "cli.ID" on a line.
void say(const Call *call, FILE *stream, Message message);

// The same on standard error, after the tool's name.
void complain(const Call *call, Message message);

// Prints every note on standard error, with its place.
void print_notes(const Call *call, const Reading *reading);

// One JSON object on a line of standard output. Only one can be open at a time.
Json *begin_json_line(void);
void end_json_line(Json *json);

#endif
