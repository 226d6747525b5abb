// Reads an input as named, bounded fields. A problem calls these functions in the order of its
// format and never checks for failure: after an error they return harmless values and lists end.
//
// Names are phrase ids in the problem's language files: "line.NAME" and "shape.NAME" for a line,
// "field.NAME" for a value, and "NAME_too_few" and "NAME_too_many" for a list.
#ifndef SNAKEDICE_READER_H
#define SNAKEDICE_READER_H

#include "base/names.h"
#include "base/notes.h"
#include "base/record.h"

// A run of lines, one item each, whose number an earlier field gave.
typedef struct {
    const char *too_few; // the messages for a wrong count, with {promised} and {actual}
    const char *too_many;
    int count;
    int width; // values on each line
    bool is_packed;
    bool is_grid;
} ListShape;

#define LIST(name, item_count, line_width) \
    ((ListShape){name "_too_few", name "_too_many", (item_count), (line_width), false, false})

enum { READER_MAX_LISTS = 4 };

typedef struct {
    ListShape shape;
    Cursor start; // with the unit that its lines are read in
} ListSeen;

// Asks what would happen if list number `list` had `count` lines. A count of -1 does not ask.
typedef struct {
    int list;
    int count;
    bool swaps_sides; // or if the grid had its numbers of rows and columns the other way round
} Supposition;

#define NOTHING_SUPPOSED ((Supposition){.count = -1})

typedef struct {
    Cursor cursor;
    Record *record;
    Notes *notes;
    const Symbol *symbols;
    bool by_lines; // each line of the format must be one line of the text
    Supposition supposition;

    bool halted; // the structure is lost, and nothing further can be trusted
    bool line_has_error;
    int line_width;
    TokenUnit unit;       // of the present line
    TokenUnit row_unit;   // of the present list
    unsigned taken_ahead; // a bit for each value past the cursor that was taken by its name
    int first_side;       // the place in the record of the grid's two sides
    int list_count;
    ListSeen lists[READER_MAX_LISTS];
} Reader;

// Begins a line of `width` values. `item` tells it from others of the same name.
void read_line(Reader *reader, const char *name, int item, int width);

// Begins a line of `width` characters, which need no spaces between them. Each is a letter.
void read_packed_line(Reader *reader, const char *name, int item, int width);

// Begins a line of `count` like values, which may be wrapped and ends the input.
void read_last_run(Reader *reader, const char *name, ListShape shape);

// Begins a list. Loop with `for (int index = 0; read_has_item(reader, index); index++)`.
void read_list(Reader *reader, ListShape shape);
bool read_has_item(Reader *reader, int index);

// A number that has no meaning outside `stated`.
int read_int(Reader *reader, const char *field, Range stated);

// A number that still has one meaning anywhere in `held`, with a warning outside `stated`.
int read_loose_int(Reader *reader, const char *field, Range stated, Range held);

// A loose number that the rest of the input depends on, so an error here ends the reading.
int read_size(Reader *reader, const char *field, Range stated, Range held);

// One of the capital letters or signs in `choices`, in either case. The error is `complaint`.
char read_letter(Reader *reader, const char *field, const char *choices, const char *complaint);

// Whether the line so far, or the whole input so far, holds what the user wrote. Guarantees are
// only worth checking then.
bool read_line_ok(const Reader *reader);
bool read_all_ok(const Reader *reader);

// The place of the last value, or of the present line.
Span read_value_span(const Reader *reader);
Span read_line_span(const Reader *reader);

// Reports a broken guarantee: with one meaning left, or with none.
void read_warn(Reader *reader, Span span, Message message);
void read_reject(Reader *reader, Span span, Message message);

#endif
