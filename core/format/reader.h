// Reads an input by its format, recording each line and value, and noting each fault at its place.
//
// The names in a format are phrase ids: "line.NAME" and "shape.NAME" for a line, "field.NAME" for a
// value, and "note.NAME_too_few" and "note.NAME_too_many" for a list. Each has a general form.
#ifndef SNAKEDICE_READER_H
#define SNAKEDICE_READER_H

#include "format/checks.h"
#include "format/cursor.h"
#include "format/notes.h"
#include "format/record.h"

// Lines of one item each, whose number an earlier field gave.
typedef struct {
    const FormatLine *line; // NULL if the reader did not get to it
    int group;
    int count;
    int width;    // values on each line
    Cursor start; // with the unit that its lines are read in
} ListSeen;

// Asks what would happen if a list had `count` lines, or if the grid had its numbers of rows and
// columns the other way round, or if the text were only groups, as many as it holds.
typedef struct {
    const FormatLine *list;
    int group;
    int count;
    bool swaps_sides;
    bool has_only_groups; // the reader must have no `input`, which might not hold them
} Supposition;

#define NOTHING_SUPPOSED ((Supposition){0})

struct Reader {
    // The caller sets these. With no `input`, there are no bindings or checks either.
    const Format *format;
    const Bindings *bindings;
    Checks checks;
    Input *input;
    Cursor cursor;
    Record *record;
    Notes *notes;
    bool by_lines; // each line of the format must be one line of the text
    Supposition supposition;

    bool halted; // the structure is lost, and nothing further can be trusted
    bool line_has_error;
    bool header_has_error; // on any line that is no item of a list
    int line_width;
    TokenUnit unit;       // of the present line
    unsigned taken_ahead; // a bit for each value past the cursor that was taken by its name
    FieldValues values;
    int places[FORMAT_MAX_FIELDS];    // in the record, of each field's latest value
    ListSeen lists[FORMAT_MAX_LINES]; // by the format's line; of a group's, the latest
};

void read_input(Reader *reader);

// For the reader's own files.
void read_halt(Reader *reader, Span span, Message message);

static inline const RecordLine *present_line(const Reader *reader) {
    return &reader->record->lines[reader->record->line_count - 1];
}

#endif
