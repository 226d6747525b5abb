// A pretend program keeps the problem's own layers, counted from 1 and with its own codes. Where it
// is made to slip, the comparison must find that step, variable and line.
#include "debugger/compare/comparing.h"
#include "recorded.h"
#include "support.h"

enum { LOOP_LINE = 2, FIRST_WRITE_LINE = 3, CODE_BASE = 40, SLIP = 100 };

typedef struct {
    int layer;
    int count;  // of the step that slips in the run that is looked at, or 0
    int period; // so many of the other runs have one slip among them, or none do
    int passes; // after which the loop is left, or 0
} Pretence;

static Comparing comparing;
static Recording watched;
static Listing listing;

static const char *variable_of(int layer) {
    static char name[16];
    snprintf(name, sizeof name, "v%d", layer);
    return name;
}

static int own_value(const ComparedLayer *layer, int value) {
    bool is_coded = layer->kind == COMPARED_CODE || layer->kind == COMPARED_CODED_GRID;
    bool is_position = layer->kind == COMPARED_ROW || layer->kind == COMPARED_COL;
    return value == ANY_VALUE ? -1 : is_coded ? CODE_BASE - value : value + is_position;
}

static void emit_layer(const RightRun *right, int count, int index, int grid, int slip) {
    const ComparedLayer *layer = &right->compared.layers[index];
    const int *values = right_values(right, count, index);
    if (!is_grid_layer(layer)) {
        emit_field(GLOBALS, variable_of(index), integer_value(own_value(layer, *values) + slip));
    }
    for (int cell = 0; is_grid_layer(layer) && cell < layer_size(layer); cell++) {
        emit_set(row_of_grid(grid, cell / layer->sides.col + 1), cell % layer->sides.col + 1,
                 integer_value(own_value(layer, values[cell]) + slip));
    }
}

static void record(const RightRun *right, Pretence pretence, Recording *recording) {
    const Compared *compared = &right->compared;
    int grids[COMPARED_MAX_LAYERS] = {0};
    emit_begin();
    emit_loop(LOOP_LINE, FIRST_WRITE_LINE + compared->count);
    emit_line(1);
    for (int layer = 0; layer < compared->count; layer++) {
        Cell sides = compared->layers[layer].sides;
        if (is_grid_layer(&compared->layers[layer])) {
            grids[layer] = emit_grid(sides.row + 2, sides.col + 2, integer_value(0));
            emit_field(GLOBALS, variable_of(layer), object_value(grids[layer]));
        }
        emit_layer(right, 0, layer, grids[layer], 0);
    }
    emit_line(LOOP_LINE);
    for (int count = 1; count < right->count && (!pretence.passes || count <= pretence.passes);
         count++) {
        for (int layer = 0; layer < compared->count; layer++) {
            bool has_slipped = layer == pretence.layer && pretence.count && count >= pretence.count;
            emit_line(FIRST_WRITE_LINE + layer);
            emit_layer(right, count, layer, grids[layer], has_slipped * SLIP);
        }
        emit_line(LOOP_LINE);
    }
    size_t count;
    const int32_t *words = emitted_words(&count);
    recording_load(recording, words, count);
}

static Execution execution_of(Pretence pretence, const Text *answer) {
    return (Execution){.output = pretence.count || pretence.passes ? slice_of("wrong")
                                                                   : text_slice(answer)};
}

static Run *open_input(const Judging *judging) {
    enum { MOST_BYTES = 200, MOST_DRAWS = 1000 };
    static Reading reading;
    static Case made;
    RightRun *right = &comparing.examples.list[0].right;
    for (Cases cases = {.judging = judging};
         cases_next_short(&cases, MOST_BYTES, MOST_DRAWS, &made, &reading);) {
        right_run_fill(right, judging, reading.input);
        if (within(right->count, RANGE(6, 40))) {
            return play(&reading);
        }
    }
    fail_msg("no short input has five steps");
    return NULL;
}

static const FirstDifference *compare(const Judging *judging, Pretence pretence) {
    Examples *examples = &comparing.examples;
    const Run *run = open_input(judging);
    record(&examples->list[0].right, pretence, &watched);
    Execution execution = execution_of(pretence, &run->answer);
    examples_start(examples, judging, run, &watched, &execution);
    for (const Case *next; (next = examples_next(examples));) {
        static Recording recording;
        bool slips = pretence.period && examples->count % pretence.period == 0;
        Pretence own = {.layer = pretence.layer, .count = slips * pretence.count};
        record(&examples->list[examples->count].right, own, &recording);
        execution = execution_of(own, &next->expected);
        examples_add(examples, &recording, &execution);
    }
    assert_in_range(examples->count, USUAL_EXAMPLES, MOST_EXAMPLES);
    listing_open(&listing, slice_of(""), LANGUAGE_PYTHON);
    comparing_learn(&comparing);
    comparing_conclude(&comparing, &listing);
    return &comparing.followed.first;
}

static const char *report_in(Phrases phrases) {
    static Text text;
    text_clear(&text);
    Json json = json_into(&text);
    report_comparing(&comparing, LANGUAGE_PYTHON, phrases, &json);
    return text.data;
}

static void assert_is_worded(const Problem *problem) {
    static Text text;
    for (int language = 0; language < 2; language++) {
        Phrases phrases = phrases_in(problem, language ? "ko" : "en");
        const RightRun *right = &comparing.examples.list[0].right;
        for (int layer = 0; layer < right->compared.count; layer++) {
            assert_non_null(phrase_find(phrases, "layer", right->compared.layers[layer].name));
        }
        text_clear(&text);
        Json json = json_into(&text);
        assert_non_null(strstr(report_in(phrases), "`v0"));
        for (int count = 1; count < right->count; count++) {
            if (right->steps[count].title.id) {
                assert_is_sentence(problem, "step", &right->steps[count].title);
            }
            report_pairs_at(&comparing, count, phrases, &json);
        }
        assert_non_null(strstr(text.data, "\"actual\""));
    }
}

static const Judging *judging_with_layers(void **state) {
    const Judging *judging = judging_of(*state);
    if (!judging->compared) {
        skip();
    }
    assert_non_null(judging->trace.values);
    return judging;
}

static void a_right_program_agrees(void **state) {
    const Judging *judging = judging_with_layers(state);
    assert_int_equal(compare(judging, (Pretence){0})->found, FOUND_AGREEMENT);
}

static void a_slip_is_found_at_its_step_and_line(void **state) {
    const Judging *judging = judging_with_layers(state);
    const FirstDifference *difference = compare(judging, (Pretence){.count = 3, .period = 3});
    assert_int_equal(difference->found, FOUND_VALUE);
    assert_int_equal(difference->count, 3);
    assert_string_equal(difference->pair->projection.path.variable, variable_of(0));
    assert_int_equal(difference->actual.value.payload, difference->expected + SLIP);
    assert_int_equal(comparing.suspects.writer, FIRST_WRITE_LINE);
    assert_int_equal(comparing.suspects.list[0].line, FIRST_WRITE_LINE);
    assert_is_worded(judging->problem);

    comparing.choices[0].is_made = true;
    comparing_conclude(&comparing, &listing);
    assert_false(has_difference(difference));
    const Compared *compared = &comparing.examples.list[0].right.compared;
    if (difference->found == FOUND_AGREEMENT && count_namesakes(compared, 0) == 1) {
        assert_non_null(strstr(report_in(phrases_in(judging->problem, "en")), "not compared: "));
    }
    comparing.choices[0].is_made = false;

    for (int run = 0; run < comparing.examples.count; run++) {
        comparing.examples.list[run].verdict = VERDICT_ACCEPTED;
    }
    comparing_conclude(&comparing, &listing);
    assert_false(has_difference(difference));
}

static void a_loop_that_stops_early_is_found(void **state) {
    const Judging *judging = judging_with_layers(state);
    const FirstDifference *difference = compare(judging, (Pretence){.passes = 2});
    assert_int_equal(difference->found, FOUND_EARLY_END);
    assert_int_equal(difference->count, 3);
    assert_int_equal(comparing.suspects.list[0].line, LOOP_LINE);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_right_program_agrees),
        cmocka_unit_test(a_slip_is_found_at_its_step_and_line),
        cmocka_unit_test(a_loop_that_stops_early_is_found),
    };
    return RUN_ON_PROBLEM(tests, argc, argv);
}
