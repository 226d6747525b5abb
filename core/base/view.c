#include "base/view.h"

#include "base/fatal.h"
#include "base/memory.h"

static void show_type(const Layer *layer, Json *json) {
    static const char *const types[] = {"number", "flag", "word",     "direction",
                                        "cell",   "cell", "sequence", "grid"};
    json_begin_object(json, layer->name);
    json_string(json, "$", types[layer->type]);
    json_begin_array(json, "words");
    for (int index = 0; index < layer->word_count; index++) {
        json_string(json, NULL, layer->words[index]);
    }
    json_end_array(json);
    json_end_object(json);
}

static void show_row(const Layer *layer, int row, const char *name, Json *json) {
    const char *place = (const char *)layer->numbers + (size_t)row * layer->row_size;
    json_begin_array(json, name);
    for (int col = 0; col < layer->cell.col; col++, place += layer->number_size) {
        json_int(json, NULL, load_int(place, layer->number_size));
    }
    json_end_array(json);
}

static void show_value(const Layer *layer, int first, Json *json) {
    switch (layer->type) {
    case LAYER_NUMBER:
        json_int(json, layer->name, layer->number);
        break;
    case LAYER_FLAG:
        json_bool(json, layer->name, layer->number != 0);
        break;
    case LAYER_WORD:
        if (layer->number < 0 || layer->number >= layer->word_count) {
            fatal("a layer is none of its words", layer->words[0]);
        }
        json_string(json, layer->name, layer->words[layer->number]);
        break;
    case LAYER_DIRECTION:
        json_string(json, layer->name, direction_name((Direction)layer->number));
        break;
    case LAYER_CELL:
    case LAYER_STATEMENT_CELL:
        json_begin_array(json, layer->name);
        json_int(json, NULL, layer->cell.row + (layer->type == LAYER_CELL ? first : 0));
        json_int(json, NULL, layer->cell.col + (layer->type == LAYER_CELL ? first : 0));
        json_end_array(json);
        break;
    case LAYER_SEQUENCE:
        show_row(layer, 0, layer->name, json);
        break;
    case LAYER_GRID:
        json_begin_array(json, layer->name);
        for (int row = 0; row < layer->cell.row; row++) {
            show_row(layer, row, NULL, json);
        }
        json_end_array(json);
        break;
    }
}

void show_layers(View *view, const Layer *layers, int count) {
    for (const Layer *layer = layers; layer < layers + count; layer++) {
        if (view->shows_types) {
            show_type(layer, view->json);
        } else {
            show_value(layer, view->first, view->json);
        }
    }
}
