#include "base/json.h"

static void add_quoted(Text *out, Slice text) {
    text_add_char(out, '"');
    for (const char *string = text.data; string < text.data + text.length; string++) {
        unsigned char byte = (unsigned char)*string;
        if (byte == '\n') {
            text_add(out, "\\n");
        } else if (byte < 0x20) {
            text_add(out, byte < 0x10 ? "\\u000" : "\\u001");
            text_add_char(out, "0123456789abcdef"[byte & 0xF]);
        } else {
            if (byte == '"' || byte == '\\') {
                text_add_char(out, '\\');
            }
            text_add_char(out, *string);
        }
    }
    text_add_char(out, '"');
}

static void begin_value(Json *json, const char *key) {
    if (json->needs_comma) {
        text_add_char(json->out, ',');
    }
    if (key) {
        add_quoted(json->out, slice_of(key));
        text_add_char(json->out, ':');
    }
    json->needs_comma = true;
}

static void add_bracket(Json *json, char bracket) {
    text_add_char(json->out, bracket);
    json->needs_comma = bracket == '}' || bracket == ']';
}

Json json_into(Text *out) {
    return (Json){.out = out};
}

void json_begin_object(Json *json, const char *key) {
    begin_value(json, key);
    add_bracket(json, '{');
}

void json_end_object(Json *json) {
    add_bracket(json, '}');
}

void json_begin_array(Json *json, const char *key) {
    begin_value(json, key);
    add_bracket(json, '[');
}

void json_end_array(Json *json) {
    add_bracket(json, ']');
}

void json_int(Json *json, const char *key, int64_t value) {
    begin_value(json, key);
    text_add_int(json->out, value);
}

void json_bool(Json *json, const char *key, bool value) {
    begin_value(json, key);
    text_add(json->out, value ? "true" : "false");
}

void json_string(Json *json, const char *key, const char *value) {
    begin_value(json, key);
    if (value) {
        add_quoted(json->out, slice_of(value));
    } else {
        text_add(json->out, "null");
    }
}

void json_slice(Json *json, const char *key, Slice value) {
    begin_value(json, key);
    add_quoted(json->out, value);
}
