// Writes JSON to a Text. Every `key` is NULL inside an array and at the top level.
#ifndef SNAKEDICE_JSON_H
#define SNAKEDICE_JSON_H

#include "base/text.h"

typedef struct {
    Text *out;
    bool needs_comma;
} Json;

Json json_into(Text *out);
void json_begin_object(Json *json, const char *key);
void json_end_object(Json *json);
void json_begin_array(Json *json, const char *key);
void json_end_array(Json *json);
void json_int(Json *json, const char *key, int64_t value);
void json_bool(Json *json, const char *key, bool value);

// `value` is UTF-8; NULL writes null.
void json_string(Json *json, const char *key, const char *value);

void json_slice(Json *json, const char *key, Slice value);

#endif
