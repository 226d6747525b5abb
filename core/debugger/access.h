// The variables, elements and fields that a line of a student's program names, at one moment.
#ifndef SNAKEDICE_ACCESS_H
#define SNAKEDICE_ACCESS_H

#include "debugger/listing.h"
#include "debugger/recording.h"

enum { ACCESS_MAX_COUNT = 48, ACCESS_MAX_INDEXES = 4, ACCESS_MAX_TEXT = 80 };

// A whole path such as a[r + 1][c]. The paths within its indexes are listed too, after it.
typedef struct {
    int object; // that holds the place: for a variable, its frame. NO_OBJECT if it is not made yet
    int index;  // of the element, from 0; NO_FIELD for a field or a variable
    int writer; // NO_CHANGE if the place does not exist
    Value value;
    bool is_target;  // of an assignment
    bool is_read;    // `x += 1` is both
    bool is_certain; // no guard of unknown outcome comes before it. One known to fail leaves it out
    char text[ACCESS_MAX_TEXT]; // with its indexes filled in: a[4][5]

    // Its last run of indexes, or the run in which one is outside its array.
    int array; // the object that the first is applied to
    int array_text_length;
    int indexes[ACCESS_MAX_INDEXES];
    int index_count;
    int outside;        // which of them is, or -1
    int outside_length; // of what that one indexes
    bool goes_on;       // an index or a member follows that one
} Access;

typedef struct {
    int count;
    Access at[ACCESS_MAX_COUNT];
} Accesses;

// Seeks to the moment. A path that cannot be worked out from the recording is left out.
void list_accesses(Recording *recording, const Listing *listing, int moment, Accesses *accesses);

#endif
