// What each part of a text was taken for, as JSON members, for an editor to show beside it.
#ifndef SNAKEDICE_OUTLINE_H
#define SNAKEDICE_OUTLINE_H

#include "engine/phrases.h"
#include "engine/reading.h"

// "lines", "leftOut", and "moreLines" for those of a long input that are not listed.
void report_outline(const Reading *reading, Phrases phrases, Json *json);

#endif
