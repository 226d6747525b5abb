// A free problem's document, which is JSON, as a link. Both are described in docs/formats.md.
#ifndef SNAKEDICE_FREE_LINK_H
#define SNAKEDICE_FREE_LINK_H

#include "engine/link.h"

enum { FREE_LINK_VERSION = 1, FREE_DOCUMENT_MAX_BYTES = 1 << 20 };

// Writes nothing and returns false if the link would have LINK_MAX_BYTES or more.
bool free_link_write(Slice base, Slice document, Text *out);

// LINK_INPUT if `document` now holds one, and LINK_EMPTY if the link carries none.
LinkStatus free_link_read(Slice address, Text *document);

#endif
