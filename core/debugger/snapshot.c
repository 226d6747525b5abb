#include "debugger/snapshot.h"

#include "debugger/grids.h"
#include "debugger/overlays.h"
#include "debugger/value_text.h"

enum {
    MOST_CALLS = 4,
    MOST_LAYERS = 8,
    MOST_ARRAYS = 40,
    MOST_CELLS = 9000, // once so many are drawn, further arrays are shown as text
    CELL_BYTES = 18,
    VALUE_BYTES = 120
};

typedef struct {
    Json *json;
    const Recording *recording;
    const Survey *survey;
    Focus focus;
    int array_count;
    int cell_count;
} Snapshot;

void survey_recording(Survey *survey, const Recording *recording, Slice code, Language language) {
    survey->language = language;
    text_set(&survey->code, code);
    find_subscripts(&survey->subscripts, text_slice(&survey->code), language);
    find_extents(&survey->extents, recording);
}

int opening_moment(Recording *recording, const Survey *survey) {
    static Visibles visibles;
    int with_array = 0;
    for (int moment = 0; moment < recording->moment_count; moment += 1 + moment / 16) {
        recording_seek(recording, moment);
        list_visible(recording, &visibles);
        for (int index = 0; index < visibles.count; index++) {
            ArrayShape shape =
                shape_of_array(recording, &survey->extents, visibles.at[index].value);
            if (shape > ARRAY_FLAT) {
                return moment;
            }
            with_array = with_array == 0 && shape == ARRAY_FLAT ? moment : with_array;
        }
    }
    return with_array;
}

static void write_value(Json *json, const Recording *recording, const Survey *survey, Value value) {
    char buffer[VALUE_BYTES + 8];
    Text text = text_over(buffer, sizeof buffer);
    add_value_text(&text, recording, value, survey->language, VALUE_BYTES);
    json_string(json, "text", text.data);
}

static void write_calls(Json *json, const Recording *recording) {
    int depth = 0;
    json_begin_array(json, "calls");
    for (int frame = recording->moments[recording->moment].frame; frame != GLOBALS;
         frame = recording->objects[frame].caller) {
        if (depth++ < MOST_CALLS) {
            json_slice(json, NULL, recording_text(recording, recording->objects[frame].name));
        }
    }
    json_end_array(json);
    json_int(json, "depth", depth);
}

static void write_row(const Snapshot *snapshot, const ArrayPart *part, int row) {
    json_begin_array(snapshot->json, NULL);
    for (Cell cell = {row, part->cols.min}; cell.col <= part->cols.max; cell.col++) {
        Value value;
        if (writer_of_cell(snapshot->recording, part->object, part->is_flat, cell, &value) ==
            NO_CHANGE) {
            break;
        }
        char buffer[CELL_BYTES + 8];
        Text text = text_over(buffer, sizeof buffer);
        add_cell_text(&text, snapshot->recording, value, CELL_BYTES);
        json_slice(snapshot->json, NULL, text_slice(&text));
    }
    json_end_array(snapshot->json);
}

static bool has_room(const Snapshot *snapshot) {
    return snapshot->array_count < MOST_ARRAYS && snapshot->cell_count < MOST_CELLS;
}

// `layer` is -1 unless the variable has several.
static void write_part(Snapshot *snapshot, const Visible *visible, int layer, ArrayPart part) {
    Json *json = snapshot->json;
    json_begin_object(json, NULL);
    json_string(json, "variable", visible->name);
    if (layer >= 0) {
        json_int(json, "layer", layer);
        json_int(json, "layerCount", object_of(snapshot->recording, visible->value)->length);
    }
    json_int(json, "object", part.object);
    json_bool(json, "isFlat", part.is_flat);
    json_bool(json, "isIndexed",
              is_indexed_by_two_names(&snapshot->survey->subscripts, last_name(visible)));
    json_int(json, "rowCount", part.row_count);
    json_int(json, "colCount", part.col_count);
    json_int(json, "firstRow", part.rows.min);
    json_int(json, "firstCol", part.cols.min);
    json_begin_array(json, "rows");
    for (int row = part.rows.min; row <= part.rows.max; row++) {
        write_row(snapshot, &part, row);
    }
    json_end_array(json);
    json_end_object(json);
    snapshot->array_count++;
    snapshot->cell_count += range_length(part.rows) * range_length(part.cols);
}

static ArrayPart part_of(const Snapshot *snapshot, int object, bool is_flat, bool is_expanded) {
    const Cell *cell = object == snapshot->focus.object ? &snapshot->focus.cell : NULL;
    return part_of_array(snapshot->recording, &snapshot->survey->extents, object, is_flat,
                         is_expanded, cell);
}

// Returns whether it is drawn.
static bool write_array(Snapshot *snapshot, const Visible *visible, bool is_expanded) {
    const Recording *recording = snapshot->recording;
    const Extents *extents = &snapshot->survey->extents;
    int object = visible->value.payload;
    ArrayShape shape = shape_of_array(recording, extents, visible->value);
    if (shape == ARRAY_NONE || visible->alias != NO_ALIAS || !has_room(snapshot)) {
        return false;
    }
    if (shape != ARRAY_LAYERS) {
        write_part(snapshot, visible, -1,
                   part_of(snapshot, object, shape == ARRAY_FLAT, is_expanded));
        return true;
    }
    Range layers = extent_of(extents, recording, object);
    int last = is_expanded ? layers.max : smaller(layers.max, layers.min + MOST_LAYERS - 1);
    for (int layer = layers.min; layer <= last && has_room(snapshot); layer++) {
        Value grid = element_at(recording, object, layer);
        if (grid.tag == TAG_OBJECT) {
            write_part(snapshot, visible, layer, part_of(snapshot, grid.payload, false, false));
        }
    }
    return true;
}

static void write_variable(const Snapshot *snapshot, const Visibles *visibles, int index) {
    const Visible *visible = &visibles->at[index];
    const Object *object = object_of(snapshot->recording, visible->value);
    Json *json = snapshot->json;
    json_begin_object(json, NULL);
    json_string(json, "name", visible->name);
    if (visible->alias != NO_ALIAS && object->kind != OBJECT_TUPLE) {
        json_string(json, "text", visibles->at[visible->alias].name);
    } else {
        write_value(json, snapshot->recording, snapshot->survey, visible->value);
    }
    json_int(json, "writer", visible->writer);
    json_bool(json, "isLocal", visible->is_local);
    json_end_object(json);
}

void write_snapshot(Json *json, const Recording *recording, const Survey *survey, Focus focus) {
    static Visibles visibles;
    list_visible(recording, &visibles);
    json_int(json, "moment", recording->moment);
    json_int(json, "line", line_of_moment(recording, recording->moment));
    write_calls(json, recording);

    Snapshot snapshot = {json, recording, survey, focus, 0, 0};
    bool is_drawn[VISIBLE_MAX_COUNT] = {0};
    json_begin_array(json, "arrays");
    for (int index = 0; index < visibles.count; index++) {
        const Visible *visible = &visibles.at[index];
        is_drawn[index] =
            write_array(&snapshot, visible, slice_equals(focus.expanded, visible->name));
    }
    json_end_array(json);

    json_begin_array(json, "variables");
    for (int index = 0; index < visibles.count; index++) {
        if (!is_drawn[index] && !is_listed_by_fields(&visibles, index)) {
            write_variable(&snapshot, &visibles, index);
        }
    }
    json_end_array(json);
    write_overlays(json, recording, &survey->extents, &survey->subscripts, &visibles);
}

void write_last_writer(Json *json, const Recording *recording, const Survey *survey, int writer,
                       Value value) {
    int change = latest_writer(recording, writer);
    json_int(json, "change", change);
    json_int(json, "moment", moment_of_change(recording, change));
    json_int(json, "line", line_of_change(recording, change));
    write_value(json, recording, survey, value);
}
