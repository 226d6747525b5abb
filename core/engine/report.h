// Readings and steps as JSON members and as sentences. The fields are in docs/formats.md.
#ifndef SNAKEDICE_REPORT_H
#define SNAKEDICE_REPORT_H

#include "engine/phrases.h"
#include "engine/reading.h"
#include "engine/run.h"

void report_sentence(Phrases phrases, const char *group, const Message *message, const char *key,
                     Json *json);

// The note's sentence, without its place.
void report_note_text(const Reading *reading, const Note *note, Phrases phrases, Text *out);

// "problem", "outcome", and "messages" with at most `most` notes, the gravest first.
// For a text with several inputs, also "inputs" and "picked". In the page, perhaps "unloaded".
void report_reading(const Reading *reading, Phrases phrases, int most, Json *json);

// "steps" and "answer".
void report_result(const Run *run, Json *json);

// "setup".
void report_setup(const Run *run, Json *json);

// "state".
void report_state(const Run *run, Json *json);

// "setup" and "state", with each layer's type in place of its value.
void report_layer_types(const Run *run, Json *json);

// "marks", and "moreMarks" for those that are not listed. They are noted as the run is opened.
void open_and_report_marks(Run *run, const Reading *reading, Json *json);

// "step", "event", "text" and "state".
void report_step(const Run *run, Phrases phrases, Json *json);

const char *severity_name(Severity severity);

#endif
