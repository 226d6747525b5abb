// Blames the first line of an input that is a count and that many groups, such as tests.
#ifndef SNAKEDICE_PASTE_GROUPS_H
#define SNAKEDICE_PASTE_GROUPS_H

#include "engine/reading.h"

// Whether the format is a line with only the count, and then the groups.
bool is_counted_groups(const Format *format);

// Whether `data` is sound groups under a wrong count, or under none. The note says so.
bool blames_group_count(Reading *reading, Cursor data);

#endif
