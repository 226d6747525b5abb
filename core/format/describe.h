// A format as JSON, for the page's prose, starter code and default editor.
#ifndef SNAKEDICE_DESCRIBE_H
#define SNAKEDICE_DESCRIBE_H

#include "base/json.h"
#include "format/format.h"

// The members "first" and "lines", which docs/formats.md lists.
void describe_format(const Format *format, Json *json);

#endif
