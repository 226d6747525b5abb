// A recorded run of a student's program, at any of its moments. docs/recording-format.md has the
// format. Only changes are kept, so a seek does or undoes those on the way.
#ifndef SNAKEDICE_RECORDING_H
#define SNAKEDICE_RECORDING_H

#include "base/memory.h"
#include "base/text.h"

enum { RECORDING_MAX_WORDS = 8 << 20 };

typedef enum {
    EVENT_LINE,
    EVENT_CALL,
    EVENT_RETURN,
    EVENT_TEXT,
    EVENT_LOOP,
    EVENT_NEW,
    EVENT_SET,
    EVENT_INSERT,
    EVENT_REMOVE,
    EVENT_FIELD,
    EVENT_FULL,
    EVENT_RESULT,
    EVENT_COUNT
} EventKind;

typedef enum {
    TAG_ABSENT, // a variable that is out of scope, or a place that does not exist
    TAG_NONE,
    TAG_INTEGER,
    TAG_BOOLEAN,
    TAG_CHARACTER,
    TAG_STRING, // the payload is a text
    TAG_OBJECT,
    TAG_OTHER, // the payload is a text, to be shown as it is
    TAG_COUNT
} Tag;

typedef struct {
    Tag tag;
    int payload;
} Value;

typedef enum {
    OBJECT_LIST,
    OBJECT_TUPLE,
    OBJECT_QUEUE,
    OBJECT_SET,
    OBJECT_MAP, // its elements are keys and values in turn
    OBJECT_RECORD,
    OBJECT_FRAME,
    OBJECT_KIND_COUNT
} ObjectKind;

enum { GLOBALS = 0, NO_OBJECT = -1, NO_CHANGE = -1, NO_FIELD = -1 };

typedef struct {
    ObjectKind kind;
    int name;        // a text: its type, or a frame's function
    int caller;      // of a frame; NO_OBJECT for the globals
    int length;      // at the present moment
    int first_field; // of all that it ever has, in the order in which they were first set
    int slots;       // where its elements are: a ring of `capacity`, from `start`
    int capacity;
    int start;
} Object;

typedef struct {
    int name;
    int next;
    int writer; // a change, at the present moment
} ObjectField;

typedef struct {
    int object;
    int index; // of the element, or the field's place in `fields`
    int payload;
    int previous; // the change that had written this place
    uint8_t kind; // EVENT_NEW to EVENT_FIELD
    uint8_t tag;
} Change;

// A position in the source. Later ones are larger.
typedef int Site;

static inline int site_line(Site site) {
    return site >> 11;
}

// Just before a statement runs, or goes on after a call. The last moment is the end of the run,
// and has the site and the frame of the one before.
typedef struct {
    int changes; // how many were made before it
    int frame;
    signed site : 28;
    unsigned is_resumed : 1; // a call has just returned to it, or it is the last
} Moment;

typedef struct {
    Site head; // visited before each pass
    Site end;
} Loop;

// An integer that a call returns.
typedef struct {
    int frame;
    int moment; // of the statement that returns it
    int value;
} CallResult;

typedef enum { RECORDING_WHOLE, RECORDING_FULL, RECORDING_DAMAGED } RecordingEnd;

// Zero it before its first use.
typedef struct {
    RecordingEnd end; // whatever it is, all that came before can be used
    int number;       // among all that have been loaded
    int moment;       // the present one
    int moment_count; // at least 1
    int change_count;
    int object_count;
    int field_count;
    int loop_count;
    int result_count;
    int text_count;
    Moment *moments;
    Change *changes;
    Object *objects;
    ObjectField *fields;
    Loop *loops;
    CallResult *results;
    int *slots; // each element is the change that last wrote it
    int *text_starts;
    Text texts;
    int applied; // changes
    Memory memories[8];
} Recording;

// Any words are safe. They are not needed afterwards. It is left at moment 0.
void recording_load(Recording *recording, const int32_t *words, size_t count);
void recording_release(Recording *recording);
size_t recording_bytes(const Recording *recording);

// A moment outside the recording goes to its nearer end.
void recording_seek(Recording *recording, int moment);

// UTF-8, with a NUL after it.
Slice recording_text(const Recording *recording, int text);

// The moment whose statement made the change.
int moment_of_change(const Recording *recording, int change);

// The first at which it shows.
static inline int moment_after_change(const Recording *recording, int change) {
    return smaller(moment_of_change(recording, change) + 1, recording->moment_count - 1);
}

static inline bool is_variable_change(const Recording *recording, const Change *change) {
    return change->kind == EVENT_FIELD && recording->objects[change->object].kind == OBJECT_FRAME;
}

static inline int line_of_moment(const Recording *recording, int moment) {
    return site_line(recording->moments[moment].site);
}

static inline int line_of_change(const Recording *recording, int change) {
    return line_of_moment(recording, moment_of_change(recording, change));
}

// A place is given as the change that last wrote it, or NO_CHANGE if it does not exist now.
int element_writer(const Recording *recording, int object, int index);
int field_writer(const Recording *recording, int object, Slice name);

static inline Value value_written(const Recording *recording, int change) {
    const Change *made = change == NO_CHANGE ? NULL : &recording->changes[change];
    return made ? (Value){made->tag, made->payload} : (Value){TAG_ABSENT, 0};
}

static inline Value element_at(const Recording *recording, int object, int index) {
    return value_written(recording, element_writer(recording, object, index));
}

// NULL unless it is one.
static inline const Object *object_of(const Recording *recording, Value value) {
    return value.tag == TAG_OBJECT ? &recording->objects[value.payload] : NULL;
}

#define FOR_EACH_FIELD(field, recording, object)                                     \
    for (int(field) = (recording)->objects[object].first_field; (field) != NO_FIELD; \
         (field) = (recording)->fields[field].next)

#endif
