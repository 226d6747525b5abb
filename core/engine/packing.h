// Packs text into URL-safe characters with a small adaptive arithmetic coder. It is part of the
// link format (docs/formats.md): no constant here may change.
#ifndef SNAKEDICE_PACKING_H
#define SNAKEDICE_PACKING_H

#include "base/text.h"

void pack_text(Slice text, Text *out);

// Returns false for a foreign character, for data that ends early, or if `out` fills up.
bool unpack_text(Slice packed, Text *out);

#endif
