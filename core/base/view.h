// How a problem shows its input and its state: as named, typed layers. The JSON of `trace`, the
// page's types, and the default scene and inspector all come from these calls.
#ifndef SNAKEDICE_VIEW_H
#define SNAKEDICE_VIEW_H

#include "base/grid.h"
#include "base/json.h"

typedef enum {
    LAYER_NUMBER,
    LAYER_FLAG,
    LAYER_WORD,
    LAYER_DIRECTION,
    LAYER_CELL,
    LAYER_STATEMENT_CELL,
    LAYER_SEQUENCE,
    LAYER_GRID
} LayerType;

// Make one with the AS_ macros. Inside a list it has no name.
typedef struct {
    const char *name;
    LayerType type;
    int64_t number; // or the place among `words`
    Cell cell;      // or the rows and columns of `numbers`
    const char *const *words;
    int word_count;
    const void *numbers;
    size_t number_size;
    size_t row_size;
} Layer;

#define AS_NUMBER(name, value) ((Layer){(name), LAYER_NUMBER, .number = (value)})
#define AS_FLAG(name, value) ((Layer){(name), LAYER_FLAG, .number = (value)})
#define AS_DIRECTION(name, value) ((Layer){(name), LAYER_DIRECTION, .number = (value)})

// `list` is an array of all the words that it can be.
#define AS_WORD(name, list, index) \
    ((Layer){(name), LAYER_WORD, (index), .words = (list), .word_count = COUNT_OF(list)})

// A cell that counts from 0 is shown as the statement counts. The other already counts that way.
#define AS_CELL(name, value) ((Layer){(name), LAYER_CELL, .cell = (value)})
#define AS_STATEMENT_CELL(name, value) ((Layer){(name), LAYER_STATEMENT_CELL, .cell = (value)})

// From arrays of uint8_t, int16_t or int.
#define AS_SEQUENCE(name, array, count)                                        \
    ((Layer){(name), LAYER_SEQUENCE, .cell = {1, (count)}, .numbers = (array), \
             .number_size = sizeof((array)[0])})
#define AS_GRID(name, array, rows, cols)                                       \
    ((Layer){(name), LAYER_GRID, .cell = {(rows), (cols)}, .numbers = (array), \
             .number_size = sizeof((array)[0][0]), .row_size = sizeof((array)[0])})
#define AS_BOARD(name, board) AS_GRID(name, (board)->at, (board)->rows, (board)->cols)

typedef struct {
    Json *json;
    int first;        // the statement's number for the first row and column
    bool shows_types; // each layer is written as {"$": its type}, with no value
} View;

void show_layers(View *view, const Layer *layers, int count);

#define SHOW(view, ...) \
    show_layers((view), (const Layer[]){__VA_ARGS__}, COUNT_OF(((const Layer[]){__VA_ARGS__})))

// A list holds layers with no name, or items. It is shown even if it is empty.
static inline void begin_list(View *view, const char *name) {
    json_begin_array(view->json, name);
}

static inline void end_list(View *view) {
    json_end_array(view->json);
}

// A record holds named layers and lists. An item is a record in a list.
static inline void begin_record(View *view, const char *name) {
    json_begin_object(view->json, name);
}

static inline void end_record(View *view) {
    json_end_object(view->json);
}

#define SHOW_RECORD(view, name, ...) \
    (begin_record((view), (name)), SHOW((view), __VA_ARGS__), end_record(view))
#define SHOW_ITEM(view, ...) SHOW_RECORD((view), NULL, __VA_ARGS__)

#endif
