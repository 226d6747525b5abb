// Any bytes as a user's format, as pasted samples and as a free problem's link.
#include "fuzz.h"

#include "free/generate.h"
#include "free/link.h"
#include "free/problem.h"
#include "free/propose.h"
#include "free/samples.h"

#include <string.h>

static FreeProblem free_problem;
static Reading reading;

// What a sound format makes, it reads, within the size that it declares.
static void check_draw(Wanted wanted, size_t seed) {
    static Text input;
    Random random = random_from_seed((uint32_t)seed);
    if (generate_guaranteed(&free_problem.parsed.format, wanted, &random, &input, NULL)) {
        REQUIRE((int64_t)input.length <= free_problem.parsed.largest.bytes);
        REQUIRE(read_canonical(&reading, &free_problem.problem, text_slice(&input)));
    }
}

// A refusal has its place.
static void check_format(Slice notation, Slice other_text) {
    enum { LARGEST_DRAWN = 4000 };
    if (!free_problem_open(&free_problem, notation, &reading)) {
        Span span = free_problem.fault.span;
        REQUIRE(span.line >= 1 && span.column >= 1 && span.offset >= 0 && span.length >= 0 &&
                span.offset + span.length <= free_problem.notation.length);
        return;
    }
    if (!problem_has_format(&free_problem.problem)) {
        return;
    }
    read_canonical(&reading, &free_problem.problem, other_text);
    check_draw((Wanted){SIZING_TINY, NO_BOUNDARY}, notation.length);
    if (free_problem.parsed.largest.bytes <= LARGEST_DRAWN) {
        check_draw((Wanted){SIZING_MAX, NO_BOUNDARY}, notation.length);
        check_draw((Wanted){SIZING_MAX, 5}, notation.length);
    }
}

static void check_samples(Slice text) {
    static Samples samples;
    static Text proposal;
    Slice inputs[SAMPLES_MAX];
    split_samples(text, &samples);
    for (int index = 0; index < samples.count; index++) {
        inputs[index] = text_slice(&samples.list[index].input);
        REQUIRE(inputs[index].length > 0 && inputs[index].data[inputs[index].length - 1] == '\n');
    }
    propose_format(inputs, samples.count, &proposal);
}

static void check_link(Slice bytes) {
    static Text link;
    static Text document;
    free_link_read(bytes, &document);
    if (bytes.length > 0 && free_link_write(slice_of(""), bytes, &link)) {
        REQUIRE(free_link_read(text_slice(&link), &document) == LINK_INPUT);
        REQUIRE(document.length == bytes.length &&
                memcmp(document.data, bytes.data, bytes.length) == 0);
    }
}

void check_free_problem(Slice bytes) {
    Slice text = slice_cut(&bytes, '\0');
    check_format(text, bytes);
    check_samples(bytes.length > 0 ? bytes : text);
    check_link(text);
}
