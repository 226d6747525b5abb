// Share links, for the page and the command line. The format is in docs/formats.md.
#ifndef SNAKEDICE_LINK_H
#define SNAKEDICE_LINK_H

#include "format/record.h"

enum { LINK_VERSION = 1, LINK_MAX_BYTES = 96 * 1024 + 1, LINK_MAX_STEP = 1000000000 };

// Some chat programs cut longer links.
enum { LINK_SAFE_LENGTH = 2000 };

enum { LINK_MAX_TITLE_CHARACTERS = 60, LINK_TITLE_BYTES = 4 * LINK_MAX_TITLE_CHARACTERS + 1 };

typedef enum {
    LINK_EMPTY,
    LINK_PROBLEM, // names a problem and nothing else
    LINK_EXAMPLE,
    LINK_INPUT,
    LINK_CUT,
    LINK_DAMAGED,
    LINK_NEWER
} LinkStatus;

// The steps that an embedded player plays. It has no range if `to` is 0.
typedef struct {
    int from;
    int to;
    bool stops; // at `to`, and does not start again
} LinkLoop;

typedef struct {
    LinkStatus status;
    Slice problem_id;
    Slice example_id;
    Slice view;
    Slice mistake_id;
    int variant;
    Slice packed_code; // has no data if there is none
    Slice checked;     // the parameters that the check covers, if the status is LINK_INPUT
    int step;
    LinkLoop loop;
    char title[LINK_TITLE_BYTES];
} Link;

typedef struct {
    Slice base; // any fragment of its own is dropped
    const char *problem_id;
    const Record *record;
    int step;
    Slice title; // cut to LINK_MAX_TITLE_CHARACTERS, on one line
    Slice code;
    bool embeds;
    LinkLoop loop;
} LinkRequest;

// Writes nothing and returns false if the input or the link would have LINK_MAX_BYTES or more.
bool link_write(const LinkRequest *request, Text *out);

// `address` is a whole link or only "#" and its fragment. The input goes to `text`.
Link link_read(Slice address, Text *text);

// Undoes "&amp;" and percent-encoding. Returns whether the address had a "#" of its own.
bool link_unescape(Slice address, Text *plain);

// Also reads a link that was written with "&amp;" or percent-encoded, even several times over.
// The link's slices may point into `plain`, which holds more than LINK_MAX_BYTES.
Link link_read_escaped(Slice address, Text *plain, Text *text);

// The value of a parameter that the check covers. It is empty if there is none.
Slice link_parameter(const Link *link, const char *key);

// To add parameters to a link that ends in its check: remove that, add them, and add it again.
bool link_ends_in_check(Slice link);
void link_remove_check(Text *link);
void link_add_check(Text *link);

const char *link_status_name(LinkStatus status);

// Whether only this computer can open the address.
bool link_is_local(Slice address);

#endif
