// The core reads UTF-8 only. It names the encoding of a file, so that all hosts agree, and the host
// converts the file with its own library.
#ifndef SNAKEDICE_ENCODING_H
#define SNAKEDICE_ENCODING_H

#include "base/text.h"

enum { REPLACEMENT_CHARACTER = 0xFFFD };

typedef enum { ENCODING_UTF8, ENCODING_UTF16LE, ENCODING_UTF16BE, ENCODING_CP949 } Encoding;

Encoding encoding_of(Slice bytes);

// The name that browsers know it by.
const char *encoding_label(Encoding encoding);

// Writes at most one UTF-16 unit for each byte, and returns how many.
int utf8_to_utf16(Slice text, uint16_t *units);

#endif
