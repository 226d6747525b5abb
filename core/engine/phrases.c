#include "engine/phrases.h"

#include <string.h>

static const char *find_in_table(const char *table, const char *key) {
    while (table && *table) {
        const char *phrase = table + strlen(table) + 1;
        if (strcmp(table, key) == 0) {
            return phrase;
        }
        table = phrase + strlen(phrase) + 1;
    }
    return NULL;
}

const char *phrase_find(Phrases phrases, const char *group, const char *id) {
    char buffer[128];
    Text key = text_over(buffer, sizeof buffer);
    if (group) {
        text_add(&key, group);
        text_add_char(&key, '.');
    }
    text_add(&key, id);
    const char *phrase = find_in_table(phrases.own, key.data);
    return phrase ? phrase : find_in_table(phrases.common, key.data);
}

typedef enum { ENDS_IN_VOWEL, ENDS_IN_RIEUL, ENDS_IN_OTHER_CONSONANT } FinalSound;

// How the text ends when read aloud in Korean: 1 is 일, 10 is 십, N is 엔.
static FinalSound final_sound(const Text *text) {
    enum { FIRST_SYLLABLE = 0xAC00, LAST_SYLLABLE = 0xD7A3, FINALS = 28, FINAL_RIEUL = 8 };
    const unsigned char *end = (const unsigned char *)text->data + text->length;
    if (text->length >= 3 && (end[-3] & 0xF0) == 0xE0) {
        int syllable = (end[-3] & 0x0F) << 12 | (end[-2] & 0x3F) << 6 | (end[-1] & 0x3F);
        int final = (syllable - FIRST_SYLLABLE) % FINALS;
        if (syllable < FIRST_SYLLABLE || syllable > LAST_SYLLABLE || final == 0) {
            return ENDS_IN_VOWEL;
        }
        return final == FINAL_RIEUL ? ENDS_IN_RIEUL : ENDS_IN_OTHER_CONSONANT;
    }
    if (text->length > 0 && strchr("178LR", end[-1])) {
        return ENDS_IN_RIEUL;
    }
    return text->length > 0 && strchr("036MN", end[-1]) ? ENDS_IN_OTHER_CONSONANT : ENDS_IN_VOWEL;
}

static void add_particle(Slice pair, Text *out) {
    Slice after_consonant = slice_cut(&pair, '/');
    FinalSound sound = final_sound(out);
    bool is_short =
        sound == ENDS_IN_VOWEL || (sound == ENDS_IN_RIEUL && slice_equals(after_consonant, "으로"));
    Slice particle = is_short ? pair : after_consonant;
    text_add_bytes(out, particle.data, particle.length);
}

static void add_counted(Slice forms, int count, Text *out) {
    Slice one = slice_cut(&forms, '|');
    Slice many = slice_cut(&forms, '|');
    Slice form = count == 1 ? one : many;
    form = count == 0 && forms.length > 0 ? forms : form;
    for (size_t at = 0; at < form.length; at++) {
        if (form.data[at] == '#') {
            text_add_int(out, count);
        } else {
            text_add_char(out, form.data[at]);
        }
    }
}

static const Slot *find_slot(const Message *message, Slice name) {
    for (int index = 0; index < message_slot_count(message); index++) {
        if (slice_equals(name, message->slots[index].name)) {
            return &message->slots[index];
        }
    }
    return NULL;
}

static bool is_coordinate(const char *name) {
    size_t length = strlen(name);
    const char *last = name + (length > 3 ? length - 3 : 0);
    bool is_word = last == name || last[-1] == '_';
    return strcmp(last, is_word ? "row" : "Row") == 0 || strcmp(last, is_word ? "col" : "Col") == 0;
}

static void fill(Phrases phrases, const char *phrase, const Message *message, Text *out);

static void add_phrase(Phrases phrases, const char *group, const char *id, const Message *message,
                       Text *out) {
    const char *phrase = phrase_find(phrases, group, id);
    phrase = phrase || !group ? phrase : phrase_find(phrases, group, "*");
    if (phrase) {
        fill(phrases, phrase, message, out);
    } else {
        text_add_char(out, '[');
        text_add(out, id);
        text_add_char(out, ']');
    }
}

static bool fill_slot(Phrases phrases, Slice inside, const Message *message, Text *out) {
    Slice words = inside;
    Slice particles = slice_cut(&words, '|');
    const Slot *slot = find_slot(message, slice_cut(&particles, ':'));
    if (!slot) {
        return false;
    }
    if (words.length > 0) {
        add_counted(words, slot->number, out);
    } else if (slot->kind == SLOT_NUMBER) {
        text_add_int(out, (int64_t)slot->number + (is_coordinate(slot->name) ? phrases.shift : 0));
    } else if (slot->kind == SLOT_WORDS) {
        text_add(out, slot->string);
    } else {
        add_phrase(phrases, slot->name, slot->string, message, out);
    }
    if (particles.length > 0) {
        add_particle(particles, out);
    }
    return true;
}

static void fill(Phrases phrases, const char *phrase, const Message *message, Text *out) {
    for (Slice rest = slice_of(phrase); rest.length > 0;) {
        Slice plain = slice_cut(&rest, '{');
        text_add_bytes(out, plain.data, plain.length);
        Slice inside = slice_cut(&rest, '}');
        if (inside.length > 0 && !fill_slot(phrases, inside, message, out)) {
            text_add_char(out, '{');
            text_add_bytes(out, inside.data, inside.length);
            text_add_char(out, '}');
        }
    }
}

void phrase_write(Phrases phrases, const char *group, const Message *message, Text *out) {
    add_phrase(phrases, group, message->id, message, out);
}
