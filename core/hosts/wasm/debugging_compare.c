// The exports that compare the open recording with the right run. Their order of use is that of
// web/wasm/compare-core.ts.
#include "debugger/compare/comparing.h"
#include "hosts/wasm/debugging.h"
#include "hosts/wasm/exchange.h"
#include "hosts/wasm/execution.h"
#include "problems/registry.h"

static Comparing comparing;
static Listing listing;

// The pairs hold names from the recording that they were learnt on.
static enum { UNSTARTED, GATHERING, CONCLUDED } stage;
static int recording_number;

static bool is_at(unsigned wanted) {
    return stage == wanted && open_recording() && recording_number == open_recording()->number;
}

// The next input to record, if there is one.
static int reply_with_next(void) {
    const Case *next = examples_next(&comparing.examples);
    Json *json = begin_reply();
    json_bool(json, "isCompared", true);
    if (next) {
        json_string(json, "input", next->input.data);
        json_int(json, "mostWords", EXAMPLE_MAX_WORDS);
    }
    return end_reply();
}

// Makes room for the next recording.
EXPORTED(void, snakedice_pairs_forget, void) {
    stage = UNSTARTED;
    examples_release(&comparing.examples);
}

// The input and the recording are the open ones. The request is the plain run.
EXPORTED(int, snakedice_pairs_start, size_t error_length, size_t length) {
    const Run *run = open_run();
    Execution execution = {0};
    stage = UNSTARTED;
    if (!run || !open_recording() || !read_execution(error_length, length, &execution)) {
        return BAD_CALL;
    }
    const Judging *judging = judging_of(run->problem);
    if (!judging->compared) {
        json_bool(begin_reply(), "isCompared", false);
        return end_reply();
    }
    stage = GATHERING;
    recording_number = open_recording()->number;
    examples_start(&comparing.examples, judging, run, open_recording(), &execution);
    return reply_with_next();
}

// The recorded run on the input that the last reply gave. With no words, that input is left out.
EXPORTED(int, snakedice_pairs_add, size_t word_count, size_t error_length, size_t length) {
    static Recording taken;
    Examples *examples = &comparing.examples;
    Execution execution = {0};
    if (!is_at(GATHERING) || examples->next.input.length == 0 ||
        !read_execution(error_length, length, &execution)) {
        return BAD_CALL;
    }
    if (word_count > 0 && word_count <= EXAMPLE_MAX_WORDS && take_recording(&taken, word_count)) {
        examples_add(examples, &taken, &execution);
    }
    return reply_with_next();
}

// The request is the language's name, a line break and the code.
EXPORTED(int, snakedice_pairs_learn, size_t length) {
    if (!is_at(GATHERING)) {
        return BAD_CALL;
    }
    Slice code = request_text(length);
    Language language = language_named(slice_cut(&code, '\n'));
    listing_open(&listing, code, language);
    comparing_learn(&comparing);
    comparing_conclude(&comparing, &listing);
    stage = CONCLUDED;
    begin_reply();
    return end_reply();
}

// The request is a variable, or nothing for none. If `is_made` is 0, the layer is paired by itself
// again.
EXPORTED(int, snakedice_pairs_choose, int layer, int is_made, size_t length) {
    const Compared *compared = &comparing.examples.list[0].right.compared;
    if (!is_at(CONCLUDED) || layer < 0 || layer >= compared->count) {
        return BAD_CALL;
    }
    for (int end = smaller(layer + count_namesakes(compared, layer), compared->count); layer < end;
         layer++) {
        PairChoice *choice = &comparing.choices[layer];
        Text variable = text_over(choice->variable, sizeof choice->variable);
        text_set(&variable, request_text(length));
        choice->is_made = is_made;
    }
    comparing_conclude(&comparing, &listing);
    begin_reply();
    return end_reply();
}

EXPORTED(int, snakedice_pairs_report, void) {
    if (!is_at(CONCLUDED)) {
        return BAD_CALL;
    }
    report_comparing(&comparing, listing.language, phrases(), begin_reply());
    return end_reply();
}

EXPORTED(int, snakedice_pairs_at, int count) {
    if (!is_at(CONCLUDED)) {
        return BAD_CALL;
    }
    report_pairs_at(&comparing, count, phrases(), begin_reply());
    return end_reply();
}
