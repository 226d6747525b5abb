// The student's paired variables at one step, beside what they should hold.
#include "debugger/compare/comparing.h"

#include "debugger/value_text.h"

// A larger board is shown around its first wrong cell.
enum { WIDEST_SHOWN = 20, MOST_BOARDS = 2, CELL_BYTES = 32 };

typedef struct {
    Comparing *comparing;
    const Example *example;
    int count;
    Json *json;
} Showing;

static const ComparedLayer *layer_of(const Showing *showing, const Pair *pair) {
    return &showing->example->right.compared.layers[pair->layer];
}

static bool read_pair(const Showing *showing, const Pair *pair) {
    return read_pair_at(&showing->comparing->followed, pair, showing->example, showing->count);
}

// The rest are about the pair that was read last.
static int expected_at(const Showing *showing, const Pair *pair, int index) {
    const int *right = right_values(&showing->example->right, showing->count, pair->layer);
    return expected_number(pair, layer_of(showing, pair), right[index]);
}

static int actual_at(const Showing *showing, const Pair *pair, int index) {
    const int *numbers = showing->comparing->followed.numbers.bytes;
    return actual_number(pair, layer_of(showing, pair), numbers[index]);
}

static void report_cell(const Showing *showing, const Pair *pair, int index) {
    const Recording *recording = showing->example->recording;
    Held held = ((const Held *)showing->comparing->followed.places.bytes)[index];
    int expected = expected_at(showing, pair, index);
    bool differs = expected != ANY_VALUE && expected != actual_at(showing, pair, index);
    char buffer[CELL_BYTES];
    Text text = text_over(buffer, sizeof buffer);
    Value shown =
        pair->is_index ? (Value){TAG_INTEGER, actual_at(showing, pair, index)} : held.value;
    add_cell_text(&text, recording, shown, CELL_BYTES / 2);
    json_string(showing->json, "actual", text.data);
    if (differs) {
        text_clear(&text);
        const Recording *owner;
        Value right = expected_value(&showing->comparing->examples, expected, held.value, &owner);
        add_cell_text(&text, owner, right, CELL_BYTES / 2);
    }
    if (expected != ANY_VALUE) {
        json_string(showing->json, "expected", text.data);
    }
    json_bool(showing->json, "differs", differs);
    if (held.writer != NO_CHANGE) {
        json_int(showing->json, "written", moment_of_change(recording, held.writer));
    }
}

static Range shown_range(int side, int centre) {
    int first = clamped(centre - WIDEST_SHOWN / 2, RANGE(0, larger(side - WIDEST_SHOWN, 0)));
    return RANGE(first, smaller(side, first + WIDEST_SHOWN) - 1);
}

// Rows and columns are the student's own, so a board that they keep transposed is drawn so.
static void report_board(const Showing *showing, const Pair *pair) {
    const FirstDifference *difference = &showing->comparing->followed.first;
    const Projection *projection = &pair->projection;
    Cell sides = layer_of(showing, pair)->sides;
    Range rows = shown_range(sides.row, difference->cell.row);
    Range cols = shown_range(sides.col, difference->cell.col);
    Cell first = student_cell(projection, (Cell){rows.min, cols.min});
    Cell last = student_cell(projection, (Cell){rows.max, cols.max});
    char buffer[CHOICE_MAX_BYTES];
    Text name = text_over(buffer, sizeof buffer);
    pair_write_name(pair, &name);
    Json *json = showing->json;
    json_begin_object(json, NULL);
    json_string(json, "variable", name.data);
    json_int(json, "firstRow", first.row);
    json_int(json, "firstCol", first.col);
    json_int(json, "rowMargin", projection->margin.row);
    json_int(json, "colMargin", projection->margin.col);
    json_bool(json, "isTransposed", projection->is_transposed);
    json_bool(json, "isFlat", projection->form == FORM_FLAT && sides.row == 1);
    json_begin_array(json, "rows");
    for (int down = 0; down <= last.row - first.row; down++) {
        json_begin_array(json, NULL);
        for (int across = 0; across <= last.col - first.col; across++) {
            Cell cell = projection->is_transposed ? (Cell){across, down} : (Cell){down, across};
            json_begin_object(json, NULL);
            report_cell(showing, pair, (rows.min + cell.row) * sides.col + cols.min + cell.col);
            json_end_object(json);
        }
        json_end_array(json);
    }
    json_end_array(json);
    json_end_object(json);
}

// The one that differs comes first, and a variable that plays two layers is shown once.
static void report_boards(const Showing *showing) {
    const Pairs *pairs = &showing->comparing->pairs;
    const Pair *shown[MOST_BOARDS];
    int count = 0;
    json_begin_array(showing->json, "boards");
    for (int index = -1; index < pairs->count && count < MOST_BOARDS; index++) {
        const Pair *pair =
            index < 0 ? showing->comparing->followed.first.pair : &pairs->list[index];
        if (pair && is_grid_projection(&pair->projection) &&
            (count == 0 || !same_path(&shown[0]->projection.path, &pair->projection.path)) &&
            read_pair(showing, pair)) {
            shown[count++] = pair;
            report_board(showing, pair);
        }
    }
    json_end_array(showing->json);
}

static void report_value(const Showing *showing, const Pair *pair, Phrases phrases) {
    const ComparedLayer *layer = layer_of(showing, pair);
    char buffer[CHOICE_MAX_BYTES];
    Text name = text_over(buffer, sizeof buffer);
    pair_write_name(pair, &name);
    Json *json = showing->json;
    json_begin_object(json, NULL);
    json_string(json, "title", phrase_find(phrases, "layer", layer->name));
    json_string(json, "variable", name.data);
    report_cell(showing, pair, 0);
    if (layer->kind == COMPARED_ROW || layer->kind == COMPARED_COL) {
        json_begin_object(json, layer->kind == COMPARED_ROW ? "row" : "col");
        json_int(json, "side", layer->kind == COMPARED_ROW ? layer->sides.row : layer->sides.col);
        json_int(json, "first", pair->offset);
        json_int(json, "actual", actual_at(showing, pair, 0));
        json_int(json, "expected", expected_at(showing, pair, 0));
        json_end_object(json);
    }
    json_end_object(json);
}

// Of many layers with one name, only those that differ are listed.
static void report_values(const Showing *showing, Phrases phrases) {
    enum { MOST_NAMESAKES = 8 };
    const Pairs *pairs = &showing->comparing->pairs;
    const Compared *compared = &showing->example->right.compared;
    json_begin_array(showing->json, "values");
    for (int layer = 0; layer < compared->count; layer++) {
        bool is_one_of_many = count_namesakes(compared, layer) > MOST_NAMESAKES;
        for (const Pair *pair = pairs->list; pair < pairs->list + pairs->count; pair++) {
            if (pair->layer == layer && !is_grid_projection(&pair->projection) &&
                read_pair(showing, pair) &&
                !(is_one_of_many && expected_at(showing, pair, 0) == actual_at(showing, pair, 0))) {
                report_value(showing, pair, phrases);
                break;
            }
        }
    }
    json_end_array(showing->json);
}

void report_pairs_at(Comparing *comparing, int count, Phrases phrases, Json *json) {
    const Example *example = &comparing->examples.list[0];
    Showing showing = {comparing, example, clamped(count, RANGE(0, example->right.count - 1)),
                       json};
    char buffer[PHRASES_MAX_SENTENCE_BYTES];
    Text title = text_over(buffer, sizeof buffer);
    step_title_write(&example->right, showing.count, phrases, &title);
    json_string(json, "title", title.data);
    if (is_checked_step(&example->right.steps[showing.count])) {
        report_boards(&showing);
        report_values(&showing, phrases);
    }
}
