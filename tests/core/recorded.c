#include "recorded.h"

#include <string.h>

static Memory words;
static size_t word_count;
static Text texts; // each ends in a NUL
static int object_count;

void emit_begin(void) {
    word_count = 0;
    object_count = 0;
    text_clear(&texts);
    text_add_char(&texts, '\0');
}

Recording *recorded(void) {
    static Recording recording;
    recording_load(&recording, words.bytes, word_count);
    return &recording;
}

Recording *recorded_at_end(void) {
    Recording *recording = recorded();
    recording_seek(recording, recording->moment_count);
    return recording;
}

const int32_t *emitted_words(size_t *count) {
    *count = word_count;
    return words.bytes;
}

void emit_word(int32_t word) {
    int32_t *all = memory_fit(&words, (word_count + 1) * sizeof word);
    all[word_count++] = word;
}

static void emit_head(EventKind kind, int operand) {
    emit_word((int32_t)kind | operand << 4);
}

void emit_site(int line, int col) {
    emit_head(EVENT_LINE, line | col << 16);
}

void emit_line(int line) {
    emit_site(line, 0);
}

void emit_loop(int head_line, int end_line) {
    emit_head(EVENT_LOOP, head_line);
    emit_site(end_line, 0x7ff);
}

int emit_call(const char *name) {
    emit_head(EVENT_CALL, emit_text(name));
    return ++object_count;
}

void emit_result(int value) {
    emit_head(EVENT_RESULT, 0);
    emit_word(value);
}

void emit_return(void) {
    emit_head(EVENT_RETURN, 0);
}

int emit_text(const char *text) {
    int number = 0;
    for (size_t at = 0; at < texts.length; at += strlen(texts.data + at) + 1, number++) {
        if (strcmp(texts.data + at, text) == 0) {
            return number;
        }
    }
    text_add_bytes(&texts, text, strlen(text) + 1);
    emit_head(EVENT_TEXT, (int)strlen(text));
    for (; *text; text++) {
        emit_word(*text);
    }
    return number;
}

static void emit_change(EventKind kind, int operand, int second, int third, int payload) {
    emit_head(kind, operand);
    emit_word(second);
    emit_word(third);
    emit_word(payload);
}

int emit_new(ObjectKind kind, int length, Value fill) {
    emit_change(EVENT_NEW, (int)fill.tag | (int)kind << 4, 0, length, fill.payload);
    return ++object_count;
}

void emit_set(int object, int index, Value value) {
    emit_change(EVENT_SET, (int)value.tag, object, index, value.payload);
}

void emit_insert(int object, int index, Value value) {
    emit_change(EVENT_INSERT, (int)value.tag, object, index, value.payload);
}

void emit_remove(int object, int index) {
    emit_head(EVENT_REMOVE, 0);
    emit_word(object);
    emit_word(index);
}

void emit_field(int object, const char *name, Value value) {
    emit_change(EVENT_FIELD, (int)value.tag, object, emit_text(name), value.payload);
}

int emit_grid(int rows, int cols, Value fill) {
    int grid = emit_new(OBJECT_LIST, rows, (Value){TAG_NONE, 0});
    for (int row = 0; row < rows; row++) {
        emit_set(grid, row, object_value(emit_new(OBJECT_LIST, cols, fill)));
    }
    return grid;
}

int emit_pair(int first, int second) {
    int pair = emit_new(OBJECT_TUPLE, 2, integer_value(first));
    emit_set(pair, 1, integer_value(second));
    return pair;
}
