#include "debugger/overlays.h"

#include "base/grid.h"

#include <string.h>

enum { MOST_POINTS = 12, MOST_SUGGESTED = 3, MOST_LISTS = 8, MOST_CELLS = 2500, LONGEST_ITEM = 5 };

typedef struct {
    const Visible *row;
    const Visible *col; // NULL if `row` holds both
    Cell cell;
    int writer;
    bool is_index; // the source indexes a grid with it
} Point;

// Sizes and offsets are named like positions.
static bool is_other_than_position(Slice name) {
    Lexeme word = {LEXEME_WORD, name};
    return place_among(word, "R rows dr dx di dR dX dy dY drow dRow") != 0;
}

// Positive if the first of two names is the row, negative if it is the column, and otherwise 0.
static int order_of_names(const Subscripts *subscripts, Slice first, Slice second) {
    Axes axes = axes_of_names(first, second);
    if (axes == AXES_NONE || is_other_than_position(first)) {
        return 0;
    }
    int votes =
        count_subscripts(subscripts, first, second) - count_subscripts(subscripts, second, first);
    return votes != 0 ? votes : axes == AXES_X_Y && subscripts->x_is_row < 0 ? -1 : 1;
}

static bool cell_of_record(const Recording *recording, const Subscripts *subscripts, int object,
                           Cell *cell) {
    enum { MOST_FIELDS = 8 };
    Slice names[MOST_FIELDS];
    int values[MOST_FIELDS];
    int count = 0;
    FOR_EACH_FIELD(field, recording, object) {
        Value value = value_written(recording, recording->fields[field].writer);
        if (value.tag == TAG_INTEGER && count < MOST_FIELDS) {
            names[count] = recording_text(recording, recording->fields[field].name);
            values[count++] = value.payload;
        }
    }
    for (int pair = 0; pair < count * count; pair++) {
        int first = pair / count;
        int second = pair % count;
        int order = order_of_names(subscripts, names[first], names[second]);
        if (order != 0) {
            *cell = (Cell){values[order > 0 ? first : second], values[order > 0 ? second : first]};
            return true;
        }
    }
    return false;
}

static bool cell_of(const Recording *recording, const Subscripts *subscripts, Value value,
                    Cell *cell) {
    const Object *object = object_of(recording, value);
    if (!object || object->kind == OBJECT_RECORD) {
        return object && cell_of_record(recording, subscripts, value.payload, cell);
    }
    // With a[y][x] and (x, y), a pair has its column first.
    bool is_swapped = (int64_t)subscripts->x_is_row * subscripts->x_is_listed_first < 0;
    Value row = element_at(recording, value.payload, is_swapped);
    Value col = element_at(recording, value.payload, !is_swapped);
    *cell = (Cell){row.payload, col.payload};
    return object->kind <= OBJECT_TUPLE && object->length <= LONGEST_ITEM &&
           row.tag == TAG_INTEGER && col.tag == TAG_INTEGER;
}

static bool are_siblings(const Visible *first, const Visible *second) {
    size_t length = (size_t)(last_name(first).data - first->name);
    return last_name(second).data == second->name + length &&
           strncmp(first->name, second->name, length) == 0;
}

static bool find_pair(const Subscripts *subscripts, const Visibles *visibles, const Visible *first,
                      Point *point) {
    for (const Visible *second = visibles->at; second < visibles->at + visibles->count; second++) {
        bool is_candidate = second->value.tag == TAG_INTEGER && are_siblings(first, second);
        int order =
            is_candidate ? order_of_names(subscripts, last_name(first), last_name(second)) : 0;
        if (order != 0) {
            const Visible *row = order > 0 ? first : second;
            const Visible *col = order > 0 ? second : first;
            *point = (Point){row,
                             col,
                             {row->value.payload, col->value.payload},
                             larger(row->writer, col->writer),
                             count_subscripts(subscripts, last_name(row), last_name(col)) > 0};
            return true;
        }
    }
    return false;
}

static int find_points(const Recording *recording, const Subscripts *subscripts,
                       const Visibles *visibles, Point *points) {
    int count = 0;
    for (int index = 0; index < visibles->count && count < MOST_POINTS; index++) {
        const Visible *visible = &visibles->at[index];
        const Object *object = object_of(recording, visible->value);
        Slice name = last_name(visible);
        Cell cell;
        if (visible->value.tag == TAG_INTEGER) {
            count += find_pair(subscripts, visibles, visible, &points[count]);
        } else if (object && object->length == 2 && visible->alias == NO_ALIAS &&
                   cell_of(recording, subscripts, visible->value, &cell)) {
            bool is_index = count_subscripts(subscripts, name, name) > 0;
            points[count++] = (Point){visible, NULL, cell, visible->writer, is_index};
        }
    }
    return count;
}

// The latest few of those that index a grid. If none does, of the pairs of variables.
static bool is_suggested(const Point *points, int count, const Point *point) {
    int later = 0;
    bool has_index = false;
    for (const Point *other = points; other < points + count; other++) {
        later += other->is_index == point->is_index && other->writer > point->writer;
        has_index |= other->is_index;
    }
    return later < MOST_SUGGESTED && (has_index ? point->is_index : point->col != NULL);
}

static void begin_overlay(Json *json, const char *name, bool is_list, bool suggested) {
    json_begin_object(json, NULL);
    json_string(json, "name", name);
    json_bool(json, "isList", is_list);
    json_bool(json, "isSuggested", suggested);
    json_begin_array(json, "cells");
}

static void write_cell(Json *json, Cell cell) {
    json_begin_object(json, NULL);
    json_int(json, "row", cell.row);
    json_int(json, "col", cell.col);
    json_end_object(json);
}

static void end_overlay(Json *json) {
    json_end_array(json);
    json_end_object(json);
}

static void write_point(Json *json, const Point *point, bool suggested) {
    char buffer[2 * VISIBLE_MAX_NAME + 2];
    Text name = text_over(buffer, sizeof buffer);
    text_add(&name, point->row->name);
    text_add(&name, point->col ? ", " : "");
    text_add(&name, point->col ? point->col->name : "");
    begin_overlay(json, name.data, false, suggested);
    write_cell(json, point->cell);
    end_overlay(json);
}

// 0 unless it is a list of cells. One with a negative number in it is a list of offsets.
static int read_cells(const Recording *recording, const Subscripts *subscripts, int object,
                      Cell *cells) {
    const Object *list = &recording->objects[object];
    int stride = list->kind == OBJECT_MAP ? 2 : 1;
    int count = smaller(list->length / stride, MOST_CELLS);
    for (int index = 0; index < count; index++) {
        Cell *cell = &cells[index];
        Value value = element_at(recording, object, index * stride);
        const Object *item = object_of(recording, value);
        bool is_row =
            item && item->kind == OBJECT_LIST && item->length > 2 && list->kind == OBJECT_LIST;
        if (is_row || !cell_of(recording, subscripts, value, cell) || cell->row < 0 ||
            cell->col < 0) {
            return 0;
        }
    }
    return count;
}

void write_overlays(Json *json, const Recording *recording, const Extents *extents,
                    const Subscripts *subscripts, const Visibles *visibles) {
    static Cell cells[MOST_CELLS];
    json_begin_array(json, "overlays");
    for (int index = 0, lists = 0; index < visibles->count && lists < MOST_LISTS; index++) {
        const Visible *visible = &visibles->at[index];
        int object = visible->value.payload;
        bool is_own = visible->value.tag == TAG_OBJECT && visible->alias == NO_ALIAS;
        int count = is_own ? read_cells(recording, subscripts, object, cells) : 0;
        if (count > 0) {
            ObjectKind kind = recording->objects[object].kind;
            bool changes = extents->traits[object] & TRAIT_SHRINKS;
            begin_overlay(json, visible->name, true,
                          changes || kind == OBJECT_QUEUE || kind == OBJECT_SET);
            for (int cell = 0; cell < count; cell++) {
                write_cell(json, cells[cell]);
            }
            end_overlay(json);
            lists++;
        }
    }
    Point points[MOST_POINTS];
    int count = find_points(recording, subscripts, visibles, points);
    for (int index = 0; index < count; index++) {
        write_point(json, &points[index], is_suggested(points, count, &points[index]));
    }
    json_end_array(json);
}
