// Share links, for the page and the command line. The format is in docs/formats.md.
#ifndef SNAKEDICE_LINK_H
#define SNAKEDICE_LINK_H

#include "base/record.h"

enum { LINK_VERSION = 1, LINK_MAX_BYTES = RECORD_MAX_TEXT_BYTES, LINK_MAX_STEP = 1000000000 };

typedef enum {
    LINK_EMPTY,
    LINK_PROBLEM, // names a problem and nothing else
    LINK_INPUT,
    LINK_CUT,
    LINK_DAMAGED,
    LINK_NEWER
} LinkStatus;

typedef struct {
    LinkStatus status;
    Slice problem_id;
    int step;
} Link;

// Writes `base`, less any fragment of its own, then "#" and the fragment.
void link_write(Slice base, const char *problem_id, const Record *record, int step, Text *out);

// `address` is a whole link or only "#" and its fragment. The input goes to `text`.
Link link_read(Slice address, Text *text);

const char *link_status_name(LinkStatus status);

// Whether only this computer can open the address.
bool link_is_local(Slice address);

#endif
