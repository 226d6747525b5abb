// Finds a share link in a text that was meant to be an input.
#ifndef SNAKEDICE_PASTED_LINK_H
#define SNAKEDICE_PASTED_LINK_H

#include "format/source.h"

// From the link's "#", which may be percent-encoded, to the next space. It has no length if there
// is no link.
Span find_link(Source *source);

#endif
