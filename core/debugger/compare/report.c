// What a comparison has found, in sentences and as JSON.
#include "debugger/compare/comparing.h"

#include "debugger/value_text.h"

enum { NAME_BYTES = 128 };

#define SHORT_TEXT(name)           \
    char name##_bytes[NAME_BYTES]; \
    Text name = text_over(name##_bytes, NAME_BYTES)

void step_title_write(const RightRun *right, int count, Phrases phrases, Text *out) {
    const RightStep *step = &right->steps[count];
    Message plain = MESSAGE(count == 0 ? "start" : "numbered", NUMBER("step", step->step));
    phrase_write(phrases, "step", count > 0 && step->title.id ? &step->title : &plain, out);
}

Value expected_value(const Examples *examples, int expected, Value like, const Recording **owner) {
    for (int run = 0; like.tag == TAG_STRING && run < examples->count; run++) {
        *owner = examples->list[run].recording;
        for (Value text = {TAG_STRING, 1}; text.payload < (*owner)->text_count; text.payload++) {
            int number;
            if (value_to_number(*owner, text, &number) && number == expected) {
                return text;
            }
        }
    }
    *owner = examples->list[0].recording;
    if (like.tag == TAG_CHARACTER && within(expected, RANGE(0, '~'))) {
        bool is_digit = expected <= 9 && within(like.payload, RANGE('0', '9'));
        return (Value){TAG_CHARACTER, is_digit ? '0' + expected : expected};
    }
    return (Value){like.tag == TAG_BOOLEAN && within(expected, RANGE(0, 1)) ? TAG_BOOLEAN
                                                                            : TAG_INTEGER,
                   expected};
}

static void add_sentence(Phrases phrases, Message message, Text *out) {
    text_add(out, out->length > 0 ? " " : "");
    phrase_write(phrases, "compared", &message, out);
}

static void write_value_difference(const Comparing *comparing, Language language, Phrases phrases,
                                   const char *step, Text *out) {
    const FirstDifference *difference = &comparing->followed.first;
    const Example *example = &comparing->examples.list[0];
    const Pair *pair = difference->pair;
    const ComparedLayer *layer = &example->right.compared.layers[pair->layer];
    SHORT_TEXT(place);
    SHORT_TEXT(actual);
    SHORT_TEXT(expected);
    recording_seek(example->recording, difference->visit.moment);
    projection_write(example->recording, difference->visit.frame, &pair->projection, layer->sides,
                     is_grid_layer(layer) ? &difference->cell : NULL, &place);
    add_value_text(&actual, example->recording, difference->actual.value, language, NAME_BYTES / 2);
    const Recording *owner;
    Value right = expected_value(&comparing->examples, difference->expected,
                                 difference->actual.value, &owner);
    add_value_text(&expected, owner, right, language, NAME_BYTES / 2);
    Form form = pair->projection.form;
    const char *id = form == FORM_LENGTH ? "length" : pair->is_index ? layer->name : "value";
    if (form == FORM_PIECES) {
        bool has_piece = difference->actual.writer != NO_CHANGE;
        id = !has_piece                  ? "piece_missing"
             : difference->expected == 0 ? "piece_extra"
                                         : "piece_value";
    }
    Cell own = student_cell(&pair->projection, difference->cell);
    add_sentence(phrases,
                 MESSAGE(id, WORDS("step", step), WORDS("place", place.data),
                         WORDS("actual", actual.data), WORDS("expected", expected.data),
                         NUMBER("first", own.row), NUMBER("second", own.col)),
                 out);
    const Suspects *suspects = &comparing->suspects;
    if (suspects->writer || suspects->neighbour) {
        add_sentence(phrases,
                     MESSAGE(suspects->writer ? "written" : "neighbours_written",
                             NUMBER("line", suspects->writer + suspects->neighbour)),
                     out);
    } else if (form != FORM_PIECES) {
        add_sentence(phrases, PLAIN_MESSAGE("unwritten"), out);
    }
    if (difference->cells > 1) {
        add_sentence(phrases, MESSAGE("more_cells", NUMBER("count", difference->cells - 1)), out);
    }
}

static const Pair *trusted_pair_of(const Pairs *pairs, int layer) {
    for (const Pair *pair = pairs->list; pair < pairs->list + pairs->count; pair++) {
        if (pair->layer == layer) {
            return pair;
        }
    }
    return NULL;
}

// The faulty variable is the one that is likeliest to have gone unpaired.
static void write_unpaired(const Comparing *comparing, Phrases phrases, Text *out) {
    const Compared *compared = &comparing->examples.list[0].right.compared;
    char buffer[PHRASES_MAX_SENTENCE_BYTES / 2];
    Text names = text_over(buffer, sizeof buffer);
    for (int layer = 0; layer < compared->count; layer++) {
        if (count_namesakes(compared, layer) == 1 && !trusted_pair_of(&comparing->pairs, layer)) {
            text_add(&names, names.length > 0 ? ", " : "");
            phrase_write(phrases, "layer", &PLAIN_MESSAGE(compared->layers[layer].name), &names);
        }
    }
    if (names.length > 0) {
        add_sentence(phrases, MESSAGE("unpaired", WORDS("layers", names.data)), out);
    }
}

static void write_finding(const Comparing *comparing, Language language, Phrases phrases,
                          Text *out) {
    const FirstDifference *difference = &comparing->followed.first;
    const Example *example = &comparing->examples.list[0];
    bool is_partial = example->right.is_cut || example->recording->end != RECORDING_WHOLE;
    SHORT_TEXT(step);
    step_title_write(&example->right, difference->count, phrases, &step);
    if (difference->found == FOUND_VALUE) {
        write_value_difference(comparing, language, phrases, step.data, out);
    } else if (has_difference(difference)) {
        bool has_crashed = example->verdict == VERDICT_RUNTIME_ERROR;
        const char *id = difference->found == FOUND_LATE_END ? "late_end"
                         : has_crashed                       ? "crash"
                                                             : "early_end";
        add_sentence(phrases, MESSAGE(id, WORDS("step", step.data)), out);
    } else if (difference->found == FOUND_AGREEMENT) {
        const char *id = is_partial               ? "agrees_so_far"
                         : example_fails(example) ? "agrees_but_fails"
                                                  : "agrees";
        add_sentence(phrases, PLAIN_MESSAGE(id), out);
        if (example_fails(example)) {
            write_unpaired(comparing, phrases, out);
        }
    } else {
        add_sentence(phrases,
                     PLAIN_MESSAGE(difference->found == FOUND_NO_PAIRS ? "no_pairs" : "no_fault"),
                     out);
    }
    if (difference->found == FOUND_VALUE && difference->agreed >= 0 &&
        difference->agreed + 1 < difference->count &&
        example->right.steps[difference->count - 1].demand == TRACE_DUE) {
        text_clear(&step);
        step_title_write(&example->right, difference->agreed, phrases, &step);
        add_sentence(phrases, MESSAGE("last_agreed", WORDS("step", step.data)), out);
    }
    if (has_difference(difference) && !example_fails(example)) {
        add_sentence(phrases, PLAIN_MESSAGE("answer_right"), out);
    }
}

static void report_difference_found(const Comparing *comparing, Json *json) {
    const FirstDifference *difference = &comparing->followed.first;
    const Example *example = &comparing->examples.list[0];
    json_begin_object(json, "difference");
    json_int(json, "step", example->right.steps[difference->count].step);
    bool is_beyond = difference->found == FOUND_LATE_END && !ends_within_step(&example->right);
    json_int(json, "count", difference->count + is_beyond);
    json_int(json, "moment", difference->visit.moment);
    json_int(json, "opening", comparing->suspects.opening);
    if (difference->found == FOUND_VALUE) {
        json_string(json, "variable", difference->pair->projection.path.variable);
    }
    if (comparing->suspects.writer) {
        json_int(json, "line", comparing->suspects.writer);
    }
    json_begin_array(json, "suspects");
    for (int index = 0; index < comparing->suspects.count; index++) {
        const Suspect *suspect = &comparing->suspects.list[index];
        json_begin_object(json, NULL);
        json_int(json, "line", suspect->line);
        json_int(json, "moment", suspect->moment);
        json_end_object(json);
    }
    json_end_array(json);
    json_end_object(json);
}

static void report_name(const Pair *pair, const char *key, Json *json) {
    SHORT_TEXT(name);
    pair_write_name(pair, &name);
    json_string(json, key, name.data);
}

// `count` layers share its name. They are listed as one, and can only be turned off together.
static void report_layer(const Comparing *comparing, int layer, int count, Phrases phrases,
                         Json *json) {
    const char *name = comparing->examples.list[0].right.compared.layers[layer].name;
    json_begin_object(json, NULL);
    json_int(json, "layer", layer);
    json_string(json, "title", phrase_find(phrases, "layer", name));
    json_bool(json, "isChosen", comparing->choices[layer].is_made);
    const Pair *pair = NULL;
    for (int member = 0; !pair && member < count; member++) {
        pair = trusted_pair_of(&comparing->pairs, layer + member);
    }
    if (pair && count == 1) {
        report_name(pair, "variable", json);
    } else if (pair) {
        json_string(json, "variable", pair->projection.path.variable);
    }
    json_begin_array(json, "rivals");
    for (int schedule = 0; count == 1 && schedule < COMPARED_MAX_SCHEDULES; schedule++) {
        const Rivals *rivals = &comparing->pairing.rivals[layer][schedule];
        for (int index = 0; index < rivals->count; index++) {
            report_name(&rivals->list[index], NULL, json);
        }
    }
    json_end_array(json);
    json_end_object(json);
}

void report_comparing(const Comparing *comparing, Language language, Phrases phrases, Json *json) {
    static const char *const names[] = {"no_pairs", "no_fault",  "agreement",
                                        "value",    "early_end", "late_end"};
    const RightRun *right = &comparing->examples.list[0].right;
    char buffer[PHRASES_MAX_SENTENCE_BYTES];
    Text text = text_over(buffer, sizeof buffer);
    write_finding(comparing, language, phrases, &text);
    json_string(json, "found", names[comparing->followed.first.found]);
    json_string(json, "text", text.data);
    if (has_difference(&comparing->followed.first)) {
        report_difference_found(comparing, json);
    }
    json_begin_array(json, "pairs");
    for (int layer = 0; layer < right->compared.count;
         layer += count_namesakes(&right->compared, layer)) {
        report_layer(comparing, layer, count_namesakes(&right->compared, layer), phrases, json);
    }
    json_end_array(json);
    json_begin_array(json, "steps");
    for (int count = 0, last = -1; count < right->count; count++) {
        if (comparing->followed.moments[count] > last) {
            last = comparing->followed.moments[count];
            json_begin_object(json, NULL);
            json_int(json, "step", right->steps[count].step);
            json_int(json, "count", count);
            json_int(json, "moment", last);
            json_end_object(json);
        }
    }
    json_end_array(json);
}
