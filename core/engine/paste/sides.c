#include "engine/paste/sides.h"

#include "engine/paste/attempt.h"

static const ListSeen *grid_of(const Reader *reader) {
    for (int list = 0; list < reader->list_count; list++) {
        if (reader->lists[list].shape.is_grid) {
            return &reader->lists[list];
        }
    }
    return NULL;
}

static bool fits_when_swapped(Reading *reading, Cursor data, bool by_lines) {
    Reader reader =
        attempt_front(reading, data, by_lines, (Supposition){.count = -1, .swaps_sides = true});
    const ListSeen *grid = grid_of(&reader);
    if (reader.halted || !grid || grid->shape.count == grid->shape.width ||
        count_item_lines(grid) < grid->shape.count) {
        return false;
    }
    reading->sides[0] = reading->record.values[reader.first_side];
    reading->sides[1] = reading->record.values[reader.first_side + 1];
    // Under a grid of one column, a lone number is as likely another row.
    return cursor_is_exhausted(reader.cursor) ||
           (grid->shape.width > 1 && could_be_an_answer(reader.cursor));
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
