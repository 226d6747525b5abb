// Reads a recording's words. They come from a student's program, so each one is checked.
#include "debugger/recording.h"

// With these, the worst recording fits the page's memory, and a seek across it takes under a
// second.
enum {
    MOST_MOMENTS = 3000000,
    MOST_OBJECTS = 600000,
    MOST_FIELDS = 1000000,
    MOST_SLOTS = 4000000,
    MOST_TEXTS = 1000000,
    MOST_LOOPS = 4096,
    MOST_WORK = 200000000
};

typedef struct {
    Recording *recording;
    const int32_t *words;
    int frame;
    int slot_count;
    int64_t work;        // elements moved and fields passed
    Memory paused_sites; // of each frame's caller, by depth
    int depth;
    Site site;
} Decoder;

static EventKind kind_of(int32_t head) {
    return (EventKind)(head & 15);
}

static int operand_of(int32_t head) {
    return (int)((uint32_t)head >> 4);
}

static Site site_of(int32_t head) {
    return (operand_of(head) & 0xffff) << 11 | (operand_of(head) >> 16 & 0x7ff);
}

// 0 if it is no event, or is cut off.
static size_t size_of_event(const int32_t *words, size_t left) {
    static const size_t sizes[EVENT_COUNT] = {1, 1, 1, 1, 2, 4, 4, 4, 3, 4, 1, 2};
    EventKind kind = kind_of(words[0]);
    size_t size = kind < EVENT_COUNT ? sizes[kind] : 0;
    size += kind == EVENT_TEXT ? (size_t)operand_of(words[0]) : 0;
    return size <= left ? size : 0;
}

static void *reserve(Memory *memory, int count, int most, size_t size) {
    return memory_fit(memory, (size_t)(smaller(count, most) + 2) * size);
}

// Counts first, so that no table has to grow.
static void allocate(Recording *recording, const int32_t *words, size_t count) {
    int counts[EVENT_COUNT] = {0};
    for (size_t at = 0, size; at < count && (size = size_of_event(words + at, count - at));
         at += size) {
        counts[kind_of(words[at])]++;
    }
    int changes = 0;
    for (int kind = EVENT_NEW; kind <= EVENT_FIELD; kind++) {
        changes += counts[kind];
    }
    Memory *memory = recording->memories;
    recording->moments =
        reserve(memory++, counts[EVENT_LINE] + counts[EVENT_RETURN], MOST_MOMENTS, sizeof(Moment));
    recording->changes = reserve(memory++, changes, changes, sizeof(Change));
    recording->objects =
        reserve(memory++, counts[EVENT_NEW] + counts[EVENT_CALL], MOST_OBJECTS, sizeof(Object));
    recording->fields = reserve(memory++, counts[EVENT_FIELD], MOST_FIELDS, sizeof(ObjectField));
    recording->loops = reserve(memory++, counts[EVENT_LOOP], MOST_LOOPS, sizeof(Loop));
    recording->results = reserve(memory++, counts[EVENT_RESULT], MOST_OBJECTS, sizeof(CallResult));
    recording->text_starts = reserve(memory, counts[EVENT_TEXT], MOST_TEXTS, sizeof(int));
}

static bool is_below(int number, int count) {
    return number >= 0 && number < count;
}

static bool is_value(const Recording *recording, Tag tag, int payload) {
    if (tag == TAG_OBJECT) {
        return is_below(payload, recording->object_count) &&
               recording->objects[payload].kind != OBJECT_FRAME;
    }
    if (tag == TAG_CHARACTER) {
        return is_below(payload, 0x110000);
    }
    bool is_text = tag == TAG_STRING || tag == TAG_OTHER;
    return tag < TAG_COUNT && (!is_text || is_below(payload, recording->text_count));
}

static void add_moment(Decoder *decoder, bool is_resumed) {
    Recording *recording = decoder->recording;
    recording->moments[recording->moment_count++] =
        (Moment){recording->change_count, decoder->frame, decoder->site & 0x7ffffff, is_resumed};
}

static int add_object(Recording *recording, ObjectKind kind, int name, int caller) {
    recording->objects[recording->object_count] =
        (Object){.kind = kind, .name = name, .caller = caller, .first_field = NO_FIELD};
    return recording->object_count++;
}

static void add_text(Recording *recording, const int32_t *points, int count) {
    for (int index = 0; index < count; index++) {
        uint32_t point = (uint32_t)points[index];
        bool is_character = point > 0 && point < 0x110000 && (point < 0xd800 || point > 0xdfff);
        text_add_code_point(&recording->texts, is_character ? point : 0xfffd);
    }
    text_add_char(&recording->texts, '\0');
    recording->text_starts[++recording->text_count] = (int)recording->texts.length;
}

static int find_or_add_field(Decoder *decoder, Object *object, int name) {
    ObjectField *fields = decoder->recording->fields;
    int *link = &object->first_field;
    for (; *link != NO_FIELD && fields[*link].name != name; link = &fields[*link].next) {
        decoder->work++;
    }
    if (*link == NO_FIELD) {
        *link = decoder->recording->field_count++;
        fields[*link] = (ObjectField){name, NO_FIELD, NO_CHANGE};
    }
    return *link;
}

static void set_length(Decoder *decoder, Object *object, int length) {
    object->length = length;
    decoder->slot_count += larger(0, length - object->capacity);
    object->capacity = larger(object->capacity, length);
}

static RecordingEnd read_new(Decoder *decoder, Change *change) {
    Recording *recording = decoder->recording;
    const int32_t *words = decoder->words;
    int kind = operand_of(words[0]) >> 4;
    if (kind >= OBJECT_FRAME || !is_below(words[1], recording->text_count) || words[2] < 0) {
        return RECORDING_DAMAGED;
    }
    if (words[2] > MOST_SLOTS - decoder->slot_count) {
        return RECORDING_FULL;
    }
    change->object = add_object(recording, (ObjectKind)kind, words[1], NO_OBJECT);
    set_length(decoder, &recording->objects[change->object], change->index);
    return RECORDING_WHOLE;
}

static RecordingEnd read_write(Decoder *decoder, Change *change) {
    Recording *recording = decoder->recording;
    if (!is_below(change->object, recording->object_count)) {
        return RECORDING_DAMAGED;
    }
    Object *object = &recording->objects[change->object];
    int growth = (change->kind == EVENT_INSERT) - (change->kind == EVENT_REMOVE);
    int places =
        change->kind == EVENT_FIELD ? recording->text_count : object->length + (growth > 0);
    if (!is_below(change->index, places)) {
        return RECORDING_DAMAGED;
    }
    if (change->kind == EVENT_FIELD) {
        change->index = find_or_add_field(decoder, object, change->index);
    } else if (growth != 0) {
        decoder->work += smaller(change->index, object->length - change->index);
        set_length(decoder, object, object->length + growth);
    }
    return RECORDING_WHOLE;
}

static RecordingEnd read_change(Decoder *decoder) {
    Recording *recording = decoder->recording;
    const int32_t *words = decoder->words;
    EventKind kind = kind_of(words[0]);
    Change change = {words[1], words[2], .previous = NO_CHANGE, .kind = (uint8_t)kind};
    if (kind != EVENT_REMOVE) {
        change.tag = operand_of(words[0]) & 15;
        change.payload = words[3];
    }
    if (!is_value(recording, change.tag, change.payload)) {
        return RECORDING_DAMAGED;
    }
    RecordingEnd end =
        kind == EVENT_NEW ? read_new(decoder, &change) : read_write(decoder, &change);
    if (end == RECORDING_WHOLE) {
        recording->changes[recording->change_count++] = change;
    }
    return end;
}

static Site *paused_site(Decoder *decoder) {
    size_t size = (size_t)(decoder->depth + 1) * sizeof(Site);
    return (Site *)memory_fit(&decoder->paused_sites, size) + decoder->depth;
}

static RecordingEnd read_event(Decoder *decoder) {
    Recording *recording = decoder->recording;
    int32_t head = decoder->words[0];
    switch (kind_of(head)) {
    case EVENT_LINE:
        decoder->site = site_of(head);
        add_moment(decoder, false);
        return RECORDING_WHOLE;
    case EVENT_CALL:
        if (operand_of(head) >= recording->text_count) {
            return RECORDING_DAMAGED;
        }
        *paused_site(decoder) = decoder->site;
        decoder->depth++;
        decoder->frame = add_object(recording, OBJECT_FRAME, operand_of(head), decoder->frame);
        return RECORDING_WHOLE;
    case EVENT_RETURN:
        if (decoder->depth == 0) {
            return RECORDING_DAMAGED;
        }
        decoder->depth--;
        decoder->frame = recording->objects[decoder->frame].caller;
        // A return to no statement, as from main, leaves its variables to be seen at the end.
        if (*paused_site(decoder) != 0) {
            decoder->site = *paused_site(decoder);
            add_moment(decoder, true);
        } else {
            decoder->site = 0;
        }
        return RECORDING_WHOLE;
    case EVENT_RESULT:
        recording->results[recording->result_count++] =
            (CallResult){decoder->frame, larger(recording->moment_count - 1, 0), decoder->words[1]};
        return RECORDING_WHOLE;
    case EVENT_TEXT:
        add_text(recording, decoder->words + 1, operand_of(head));
        return RECORDING_WHOLE;
    case EVENT_LOOP:
        recording->loops[recording->loop_count++] =
            (Loop){site_of(head), site_of(decoder->words[1])};
        return RECORDING_WHOLE;
    case EVENT_FULL:
        return RECORDING_FULL;
    default:
        return read_change(decoder);
    }
}

static bool has_room(const Decoder *decoder) {
    const Recording *recording = decoder->recording;
    return recording->moment_count < MOST_MOMENTS && recording->object_count < MOST_OBJECTS &&
           recording->text_count < MOST_TEXTS && recording->loop_count < MOST_LOOPS &&
           decoder->recording->field_count < MOST_FIELDS && decoder->slot_count < MOST_SLOTS &&
           recording->result_count < MOST_OBJECTS && decoder->work < MOST_WORK;
}

// Puts every object as it was made. None can be reached before that.
static void lay_out_elements(Recording *recording, int slot_count) {
    recording->slots = reserve(&recording->memories[7], slot_count, slot_count, sizeof(int));
    int used = 0;
    for (int index = 0; index < recording->object_count; index++) {
        Object *object = &recording->objects[index];
        object->slots = used;
        object->length = 0;
        used += object->capacity;
    }
    for (int index = 0; index < recording->change_count; index++) {
        const Change *change = &recording->changes[index];
        Object *object = &recording->objects[change->object];
        while (change->kind == EVENT_NEW && object->length < change->index) {
            recording->slots[object->slots + object->length++] = index;
        }
    }
}

void recording_load(Recording *recording, const int32_t *words, size_t count) {
    static int loaded;
    recording_release(recording);
    recording->number = ++loaded;
    allocate(recording, words, count);
    recording->text_starts[0] = 0;
    add_text(recording, NULL, 0);
    add_object(recording, OBJECT_FRAME, 0, NO_OBJECT);
    Decoder decoder = {.recording = recording, .frame = GLOBALS};
    for (size_t at = 0, size; at < count && recording->end == RECORDING_WHOLE; at += size) {
        size = size_of_event(words + at, count - at);
        decoder.words = words + at;
        recording->end = size == 0            ? RECORDING_DAMAGED
                         : has_room(&decoder) ? read_event(&decoder)
                                              : RECORDING_FULL;
    }
    const Moment *last = recording->moments + larger(recording->moment_count - 1, 0);
    decoder.frame = recording->moment_count > 0 ? last->frame : GLOBALS;
    decoder.site = recording->moment_count > 0 ? last->site : 0;
    add_moment(&decoder, true);
    memory_release(&decoder.paused_sites);
    lay_out_elements(recording, decoder.slot_count);
    recording_seek(recording, 0);
}
