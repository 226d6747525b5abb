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

// A refusal has its place. What a sound format makes, it reads, within the size that it declares.
static void check_format(Slice notation, Slice other_text) {
    enum { LARGEST_DRAWN = 4000 };
    static Text input;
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
    bool is_small = free_problem.parsed.largest.bytes <= LARGEST_DRAWN;
    for (int index = 0; index < (is_small ? 3 : 1); index++) {
        Random random = random_from_seed((uint32_t)notation.length);
        Wanted wanted = {index > 0 ? SIZING_MAX : SIZING_TINY, index == 2 ? 5 : NO_BOUNDARY};
        if (generate_guaranteed(&free_problem.parsed.format, wanted, &random, &input, NULL)) {
            REQUIRE((int64_t)input.length <= free_problem.parsed.largest.bytes);
            REQUIRE(read_canonical(&reading, &free_problem.problem, text_slice(&input)));
        }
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
