#include "engine/paste/sides.h"

#include "engine/paste/attempt.h"

static bool fits_when_swapped(Reading *reading, Cursor data, bool by_lines) {
    const Format *format = problem_format(reading->problem);
    const FormatLine *line = format_grid(format);
    int rows = line ? expression_field(line->lines) : -1;
    int cols = line ? expression_field(line->times) : -1;
    if (rows < 0 || cols < 0 || rows == cols) {
        return false;
    }
    Reader reader = attempt_front(reading, data, by_lines, (Supposition){.swaps_sides = true});
    const ListSeen *grid = &reader.lists[line - format->lines];
    if (reader.halted || grid->count == grid->width || count_item_lines(grid) < grid->count) {
        return false;
    }
    reading->sides[0] = reading->record.values[reader.places[rows]];
    reading->sides[1] = reading->record.values[reader.places[cols]];
    // Under a grid of one column, a lone number is as likely another row.
    return cursor_is_exhausted(&reader.cursor) ||
           (grid->width > 1 && could_be_an_answer(reader.cursor));
}

bool find_swapped_sides(Reading *reading, Cursor data) {
    // The lines of the grid are evidence even where the other lines are joined or broken.
    return fits_when_swapped(reading, data, true) ||
           (fits_when_swapped(reading, data, false) && !is_free_form(data));
}

void note_swapped_sides(Reading *reading, Severity severity) {
    const RecordValue *sides = reading->sides;
    Message message =
        MESSAGE("sides_swapped", NUMBER("rows", sides[0].value), NUMBER("cols", sides[1].value));
    // It comes first, since it is the cause of any other warning about the grid.
    insert_note(&reading->notes, 0, (Note){severity, record_values_span(sides, 2), message});
}
