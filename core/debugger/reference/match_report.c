#include "debugger/grids.h"
#include "debugger/reference/match.h"
#include "debugger/value_text.h"

enum { MOST_CELLS = 200, CELL_BYTES = 40 };

static const Watched *array_at(Probes *probes, Recording *run, const Probe *probe, int moment) {
    Watcher *watcher = &probes->watcher;
    watcher_open(watcher, run, &probes->names, moment);
    const Watched *array = watcher->at;
    while (array + 1 < watcher->at + watcher->count && array->name != probe->name) {
        array++;
    }
    return array;
}

// In the student's indexes. Returns how many there are, of which only the first are kept.
static int list_differing(Matcher *matcher, const Watched *const arrays[SIDE_COUNT], Cell shift,
                          Cell cells[MOST_CELLS]) {
    int count = 0;
    for (Cell own = {-1, 0}; own.row <= WATCHED_SIDE; own.row++) {
        for (own.col = -1; own.col <= WATCHED_SIDE; own.col++) {
            Cell other = {own.row + shift.row, own.col + shift.col};
            if (cell_number(&matcher->sides[0].watcher, arrays[0], own) !=
                    cell_number(&matcher->sides[1].watcher, arrays[1], other) &&
                count++ < MOST_CELLS) {
                cells[count - 1] = own;
            }
        }
    }
    return count;
}

static void report_cells(const Recording *run, const Watched *array, const Cell *cells, int count,
                         Cell shift, int since, Json *json) {
    json_begin_array(json, "cells");
    for (int index = 0; index < count; index++) {
        json_begin_object(json, NULL);
        json_int(json, "row", cells[index].row + shift.row);
        json_int(json, "col", cells[index].col + shift.col);
        json_end_object(json);
    }
    json_end_array(json);
    Value value;
    Cell first = {cells->row + shift.row, cells->col + shift.col};
    int writer = writer_of_cell(run, array->object, !array->is_grid, first, &value);
    if (writer != NO_CHANGE) {
        char buffer[2 * CELL_BYTES];
        Text text = text_over(buffer, sizeof buffer);
        add_cell_text(&text, run, value, CELL_BYTES);
        json_string(json, "value", text.data);
        writer = latest_writer(run, writer);
        if (moment_of_change(run, writer) >= since) {
            json_int(json, "writerLine", line_of_change(run, writer));
        }
    }
}

void report_match(Matcher *matcher, Recording *const runs[SIDE_COUNT], const Match *match,
                  Json *json) {
    static const char *const kinds[] = {"none", "agrees", "count", "cell"};
    const Watched *arrays[SIDE_COUNT] = {NULL};
    Cell cells[MOST_CELLS];
    int count = 0;
    for (int side = 0; side < SIDE_COUNT && match->kind >= MATCH_COUNT; side++) {
        arrays[side] =
            array_at(&matcher->sides[side], runs[side], match->probes[side], match->moments[side]);
    }
    if (match->kind == MATCH_CELL) {
        count = list_differing(matcher, arrays, match->shift, cells);
    }
    // A grid and a list can have other hashes, and yet no cell apart.
    MatchKind kind = match->kind == MATCH_CELL && count == 0 ? MATCH_NONE : match->kind;
    json_string(json, "kind", kinds[kind]);
    json_bool(json, "isPartial", matcher->sides[0].is_partial || matcher->sides[1].is_partial);
    if (kind < MATCH_COUNT) {
        return;
    }
    json_bool(json, "isGuess", match->is_guess);
    json_int(json, "agreed", match->agreed);
    json_int(json, "passing", match->passing);
    json_int(json, "visit", kind == MATCH_CELL ? match->visit + 1 : 0);
    json_int(json, "cellCount", count);
    json_bool(json, "countsChanges", match->probes[SIDE_STUDENT]->counts_changes);
    json_begin_array(json, "sides");
    for (int side = 0; side < SIDE_COUNT; side++) {
        json_begin_object(json, NULL);
        json_string(json, "variable", matcher->sides[side].names.at[arrays[side]->shown_name]);
        json_int(json, "object", arrays[side]->object);
        json_bool(json, "isFlat", !arrays[side]->is_grid);
        json_bool(json, "isEnd", match->probes[side]->place < 0);
        json_int(json, "moment", match->moments[side]);
        json_int(json, "line", line_of_moment(runs[side], match->moments[side]));
        json_int(json, "visits", match->probes[side]->visit_count);
        if (kind == MATCH_CELL) {
            bool is_own = side == SIDE_STUDENT;
            report_cells(runs[side], arrays[side], cells, smaller(count, MOST_CELLS),
                         is_own ? (Cell){0, 0} : match->shift, is_own ? match->agreed_until : 0,
                         json);
        }
        json_end_object(json);
    }
    json_end_array(json);
}
