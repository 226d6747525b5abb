// Something to tell the user, as an id and named values. The sentence is in the language files.
#ifndef SNAKEDICE_MESSAGE_H
#define SNAKEDICE_MESSAGE_H

#include "base/fatal.h"

#include <stddef.h>

typedef enum {
    SLOT_NUMBER,
    SLOT_TERM, // the id of a phrase, looked up under the slot's name: "direction.north"
    SLOT_WORDS // shown as they are
} SlotKind;

typedef struct {
    const char *name;
    const char *string;
    int number;
    SlotKind kind;
} Slot;

enum { MESSAGE_MAX_SLOTS = 8 };

// The slots in use come first; the rest have no name.
typedef struct {
    const char *id;
    Slot slots[MESSAGE_MAX_SLOTS];
} Message;

#define NUMBER(slot_name, value) \
    { .name = (slot_name), .number = (value), .kind = SLOT_NUMBER }
#define TERM(slot_name, term_id) \
    { .name = (slot_name), .string = (term_id), .kind = SLOT_TERM }
#define WORDS(slot_name, words) \
    { .name = (slot_name), .string = (words), .kind = SLOT_WORDS }
#define MESSAGE(message_id, ...) ((Message){.id = (message_id), .slots = {__VA_ARGS__}})
#define PLAIN_MESSAGE(message_id) ((Message){.id = (message_id)})

static inline int message_slot_count(const Message *message) {
    int count = 0;
    while (count < MESSAGE_MAX_SLOTS && message->slots[count].name) {
        count++;
    }
    return count;
}

static inline void message_add(Message *message, Slot slot) {
    int count = message_slot_count(message);
    if (count == MESSAGE_MAX_SLOTS) {
        fatal("a message has too many values", message->id);
    }
    message->slots[count] = slot;
}

#endif
