#include "debugger/grids.h"

enum {
    LONGEST_ITEM = 4, // a tuple up to this long is one value, such as a position
    MOST_SEARCHED = 256,
    GRID_SIDE = 24,
    WINDOW_SIDE = 16, // of a larger grid: what a laptop shows without scrolling
    FLAT_LENGTH = 32,
    EXPANDED_SIDE = 128,
    EXPANDED_LENGTH = 1024
};

static bool is_sequence(const Object *object) {
    return object && (object->kind == OBJECT_LIST || object->kind == OBJECT_QUEUE ||
                      (object->kind == OBJECT_TUPLE && object->length > LONGEST_ITEM));
}

static bool is_row_of_marks(Slice text) {
    for (size_t at = 0; at < text.length; at++) {
        if (!within((unsigned char)text.data[at], RANGE('!', '~'))) {
            return false;
        }
    }
    return true;
}

static bool holds_strings_of_one_length(const Recording *recording, int object) {
    size_t width = 0;
    int count = 0;
    for (int row = 0; row < smaller(recording->objects[object].length, MOST_SEARCHED); row++) {
        Value value = element_at(recording, object, row);
        Slice text = recording_text(recording, value.tag == TAG_STRING ? value.payload : 0);
        if ((value.tag != TAG_STRING && value.tag != TAG_NONE) || !is_row_of_marks(text) ||
            (text.length > 0 && count > 0 && text.length != width)) {
            return false;
        }
        width = text.length > 0 ? text.length : width;
        count += text.length > 0;
    }
    // Two short ones are more often the words of a line.
    return width >= 2 && count >= 2 && width + (size_t)count > 4;
}

// NO_OBJECT unless every element is a sequence, or is not made yet.
static int longest_row(const Recording *recording, int object) {
    int longest = NO_OBJECT;
    for (int row = 0; row < smaller(recording->objects[object].length, MOST_SEARCHED); row++) {
        Value value = element_at(recording, object, row);
        const Object *held = object_of(recording, value);
        if (is_sequence(held)) {
            bool is_longer =
                longest == NO_OBJECT || held->length > recording->objects[longest].length;
            longest = is_longer ? value.payload : longest;
        } else if (value.tag != TAG_NONE && value.tag != TAG_INTEGER) {
            return NO_OBJECT;
        }
    }
    return longest;
}

// As opposed to a grid with a short list in each cell.
static bool has_layers(const Recording *recording, const Extents *extents, int object, int row) {
    int inner = longest_row(recording, row);
    if (inner == NO_OBJECT || extents->traits[inner] & (TRAIT_GROWS | TRAIT_SHRINKS)) {
        return holds_strings_of_one_length(recording, row);
    }
    for (int index = 0; index < smaller(recording->objects[row].length, MOST_SEARCHED); index++) {
        const Object *other = object_of(recording, element_at(recording, row, index));
        if (!other || other->capacity != recording->objects[inner].capacity) {
            return false;
        }
    }
    int length = recording->objects[inner].length;
    return length > LONGEST_ITEM || (length > 2 && length >= recording->objects[row].length &&
                                     length != recording->objects[object].length);
}

ArrayShape shape_of_array(const Recording *recording, const Extents *extents, Value value) {
    const Object *object = object_of(recording, value);
    if (!object || (!is_sequence(object) && object->kind != OBJECT_TUPLE)) {
        return ARRAY_NONE;
    }
    int row = longest_row(recording, value.payload);
    if (row == NO_OBJECT) {
        return holds_strings_of_one_length(recording, value.payload) ? ARRAY_GRID
               : is_sequence(object)                                 ? ARRAY_FLAT
                                                                     : ARRAY_NONE;
    }
    bool is_queue = object->kind == OBJECT_QUEUE || extents->traits[value.payload] & TRAIT_SHRINKS;
    if (is_queue && recording->objects[row].length <= LONGEST_ITEM) {
        return ARRAY_FLAT;
    }
    return has_layers(recording, extents, value.payload, row) ? ARRAY_LAYERS : ARRAY_GRID;
}

int writer_of_cell(const Recording *recording, int object, bool is_flat, Cell cell, Value *value) {
    int writer = element_writer(recording, object, is_flat ? cell.col : cell.row);
    *value = value_written(recording, writer);
    if (is_flat) {
        return writer;
    }
    if (value->tag == TAG_STRING) {
        Slice text = recording_text(recording, value->payload);
        bool is_inside = cell.col >= 0 && (size_t)cell.col < text.length;
        *value = (Value){TAG_CHARACTER, is_inside ? (unsigned char)text.data[cell.col] : 0};
        return is_inside ? writer : NO_CHANGE;
    }
    bool is_row = value->tag == TAG_OBJECT;
    writer = is_row ? element_writer(recording, value->payload, cell.col) : NO_CHANGE;
    *value = value_written(recording, writer);
    return writer;
}

static void measure_rows(const Recording *recording, const Extents *extents, ArrayPart *part,
                         bool is_expanded) {
    int last = smaller(part->rows.max, part->rows.min + MOST_SEARCHED);
    part->cols = RANGE(0, -1);
    for (int row = part->rows.min; row <= last; row++) {
        Value value = element_at(recording, part->object, row);
        const Object *held = object_of(recording, value);
        Slice text = recording_text(recording, value.tag == TAG_STRING ? value.payload : 0);
        int length = held ? held->length : (int)text.length;
        Range used = held && !is_expanded ? extent_of(extents, recording, value.payload)
                                          : RANGE(0, length - 1);
        part->cols.min = part->col_count == 0 ? used.min : smaller(part->cols.min, used.min);
        part->cols.max = larger(part->cols.max, used.max);
        part->col_count = larger(part->col_count, length);
    }
}

// Of a very large array, it looks only at the end.
static Cell last_written(const Recording *recording, const ArrayPart *part) {
    int most_cols = part->is_flat ? MOST_SEARCHED * MOST_SEARCHED : MOST_SEARCHED;
    Cell start = {larger(part->rows.min, part->rows.max - MOST_SEARCHED),
                  larger(part->cols.min, part->cols.max - most_cols)};
    Cell found = start;
    int latest = NO_CHANGE;
    for (Cell cell = start; cell.row <= part->rows.max; cell.row++) {
        for (cell.col = start.col; cell.col <= part->cols.max; cell.col++) {
            Value value;
            int writer = writer_of_cell(recording, part->object, part->is_flat, cell, &value);
            found = writer > latest ? cell : found;
            latest = larger(latest, writer);
        }
    }
    return found;
}

// It moves by halves, so that it stays still for most steps.
static Range window_around(Range whole, int index, int length) {
    int start = clamped(index, whole) / (length / 2) * (length / 2) - length / 4;
    start = clamped(start, RANGE(whole.min, whole.max - length + 1));
    return RANGE(start, smaller(whole.max, start + length - 1));
}

ArrayPart part_of_array(const Recording *recording, const Extents *extents, int object,
                        bool is_flat, bool is_expanded, const Cell *focus) {
    int length = recording->objects[object].length;
    Range used = is_expanded ? RANGE(0, length - 1) : extent_of(extents, recording, object);
    ArrayPart part = {object, true, 1, length, {0, 0}, used};
    if (!is_flat) {
        part = (ArrayPart){object, false, length, 0, used, {0, -1}};
        measure_rows(recording, extents, &part, is_expanded);
    }
    static const int sides[2][2] = {{GRID_SIDE, FLAT_LENGTH}, {EXPANDED_SIDE, EXPANDED_LENGTH}};
    int side = sides[is_expanded][is_flat];
    int window = side == GRID_SIDE ? WINDOW_SIDE : side;
    if (range_length(part.rows) > side || range_length(part.cols) > side) {
        bool is_queue = recording->objects[object].kind == OBJECT_QUEUE;
        Cell centre = focus ? *focus : is_queue ? (Cell){0, 0} : last_written(recording, &part);
        part.rows = range_length(part.rows) > side ? window_around(part.rows, centre.row, window)
                                                   : part.rows;
        part.cols = range_length(part.cols) > side ? window_around(part.cols, centre.col, window)
                                                   : part.cols;
    }
    return part;
}
