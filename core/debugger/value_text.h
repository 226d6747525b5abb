// Values of a recording as short texts, at its present moment.
#ifndef SNAKEDICE_VALUE_TEXT_H
#define SNAKEDICE_VALUE_TEXT_H

#include "debugger/recording.h"
#include "judge/language.h"

// Each adds at most a few bytes more than it is given, and ends in "…" where it leaves some out.
// A cell's text has no quotes and no names of fields.
void add_value_text(Text *out, const Recording *recording, Value value, Language language,
                    size_t bytes);
void add_cell_text(Text *out, const Recording *recording, Value value, size_t bytes);

// The last change to a place or, if it holds an object, to that object.
int latest_writer(const Recording *recording, int writer);

#endif
