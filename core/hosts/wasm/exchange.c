#include "hosts/wasm/exchange.h"

#include "problems/registry.h"

#include <string.h>

static char request[REQUEST_MAX_BYTES + 1];
static char reply_buffer[2 * REQUEST_MAX_BYTES];
static char phrase_table[128 * 1024];
static Text reply;
static Json json;

Phrases phrases(void) {
    return (Phrases){.common = phrase_table};
}

Json *begin_reply(void) {
    reply = text_over(reply_buffer, sizeof reply_buffer);
    json = json_into(&reply);
    json_begin_object(&json, NULL);
    return &json;
}

int end_reply(void) {
    json_end_object(&json);
    return reply.overflowed ? BAD_CALL : (int)reply.length;
}

Slice request_text(size_t length) {
    return (Slice){request, length < sizeof request ? length : sizeof request};
}

const Problem *problem_numbered(int number) {
    char buffer[12];
    Text id = text_over(buffer, sizeof buffer);
    text_add_int(&id, number);
    return find_problem(slice_of(id.data));
}

EXPORTED(char *, snakedice_request, void) {
    return request;
}

EXPORTED(size_t, snakedice_request_capacity, void) {
    return sizeof request;
}

EXPORTED(const char *, snakedice_reply, void) {
    return reply_buffer;
}

EXPORTED(int, snakedice_set_phrases, size_t length) {
    enum { TERMINATORS = 3 }; // end the table even if the caller stopped inside a key
    if (length > sizeof phrase_table - TERMINATORS) {
        return BAD_CALL;
    }
    memcpy(phrase_table, request, length);
    memset(phrase_table + length, 0, TERMINATORS);
    begin_reply();
    return end_reply();
}
