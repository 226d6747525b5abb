#include "debugger/value_text.h"

enum { DEEPEST = 3 };

typedef struct {
    const Recording *recording;
    Text *out;
    size_t end;
    bool is_cell;
    bool is_cut;
    Language language;
} Printer;

static void print_slice(Printer *printer, Slice text) {
    if (printer->is_cut) {
        return;
    }
    size_t room = printer->end - printer->out->length;
    printer->is_cut = text.length > room;
    while (printer->is_cut && room > 0 && (text.data[room] & 0xc0) == 0x80) {
        room--;
    }
    text_add_bytes(printer->out, text.data, printer->is_cut ? room : text.length);
    text_add(printer->out, printer->is_cut ? "…" : "");
}

static void print(Printer *printer, const char *text) {
    print_slice(printer, slice_of(text));
}

static const char *word_for(const Printer *printer, Value value) {
    static const char *const words[][3] = {
        {"F", "T", "–"}, {"False", "True", "None"}, {"false", "true", "null"}};
    int style = printer->is_cell ? 0 : printer->language == LANGUAGE_PYTHON ? 1 : 2;
    return words[style][value.tag == TAG_BOOLEAN ? value.payload != 0 : 2];
}

static void print_scalar(Printer *printer, Value value) {
    char buffer[24];
    Text text = text_over(buffer, sizeof buffer);
    bool is_quoted = !printer->is_cell && (value.tag == TAG_STRING || value.tag == TAG_CHARACTER);
    const char *quote = !is_quoted ? "" : value.tag == TAG_STRING ? "\"" : "'";
    bool is_printable = value.payload >= ' ' && !within(value.payload, RANGE(0xd800, 0xdfff));
    if (value.tag == TAG_CHARACTER && is_printable) {
        text_add_code_point(&text, (uint32_t)value.payload);
    } else if (value.tag == TAG_CHARACTER || value.tag == TAG_INTEGER) {
        text_add(&text, value.tag == TAG_CHARACTER ? "\\" : "");
        text_add_int(&text, value.payload);
    } else {
        text_add(&text, word_for(printer, value));
    }
    bool is_text = value.tag == TAG_STRING || value.tag == TAG_OTHER;
    print(printer, quote);
    print_slice(printer,
                is_text ? recording_text(printer->recording, value.payload) : text_slice(&text));
    print(printer, quote);
}

static void print_value(Printer *printer, Value value, int depth);

static void print_fields(Printer *printer, int object, int depth) {
    const Recording *recording = printer->recording;
    const char *separator = "";
    FOR_EACH_FIELD(field, recording, object) {
        Value value = value_written(recording, recording->fields[field].writer);
        if (value.tag != TAG_ABSENT && !printer->is_cut) {
            print(printer, separator);
            if (!printer->is_cell) {
                print_slice(printer, recording_text(recording, recording->fields[field].name));
                print(printer, ": ");
            }
            print_value(printer, value, depth);
            separator = printer->is_cell ? "," : ", ";
        }
    }
}

static void print_value(Printer *printer, Value value, int depth) {
    static const char *const brackets[OBJECT_KIND_COUNT] = {"[]", "()", "[]", "{}",
                                                            "{}", "{}", "{}"};
    const Object *object = object_of(printer->recording, value);
    if (!object) {
        print_scalar(printer, value);
        return;
    }
    print_slice(printer, (Slice){brackets[object->kind], 1});
    if (depth == DEEPEST) {
        print(printer, "…");
    } else {
        for (int index = 0; index < object->length && !printer->is_cut; index++) {
            bool follows_key = object->kind == OBJECT_MAP && index % 2 == 1;
            print(printer, index == 0 ? "" : follows_key ? ":" : ",");
            print(printer, index == 0 || printer->is_cell ? "" : " ");
            print_value(printer, element_at(printer->recording, value.payload, index), depth + 1);
        }
        print_fields(printer, value.payload, depth + 1);
    }
    print(printer, brackets[object->kind] + 1);
}

void add_value_text(Text *out, const Recording *recording, Value value, Language language,
                    size_t bytes) {
    print_value(&(Printer){recording, out, out->length + bytes, .language = language}, value, 0);
}

void add_cell_text(Text *out, const Recording *recording, Value value, size_t bytes) {
    print_value(&(Printer){recording, out, out->length + bytes, .is_cell = true}, value, 0);
}

// A removal leaves no writer behind, so this looks through the changes themselves.
int latest_writer(const Recording *recording, int writer) {
    Value value = value_written(recording, writer);
    if (value.tag == TAG_OBJECT) {
        for (int change = recording->applied - 1; change > writer; change--) {
            if (recording->changes[change].object == value.payload) {
                return change;
            }
        }
    }
    return writer;
}
