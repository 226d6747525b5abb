// The files that the scripts in core/cmake turn into C at build time.
#ifndef SNAKEDICE_EMBEDDED_H
#define SNAKEDICE_EMBEDDED_H

#include <string.h>

typedef struct {
    const char *owner; // a problem's name, or "common"
    const char *language;
    const unsigned char *table;
} EmbeddedPhrases;

// Ends with an entry that has no owner.
extern const EmbeddedPhrases EMBEDDED_PHRASES[];

static inline const char *embedded_phrases(const char *owner, const char *language) {
    const EmbeddedPhrases *entry = EMBEDDED_PHRASES;
    while (entry->owner &&
           (strcmp(entry->owner, owner) != 0 || strcmp(entry->language, language) != 0)) {
        entry++;
    }
    return (const char *)entry->table;
}

// The text of a file in core/hosts/runtimes. node-shims.cjs comes with its parts inside.
const char *embedded_runtime(const char *name);

#endif
