// The notation and the proposal, held to the shared problems. It prints the counts that
// docs/measurements.md reports.
#include "free/generate.h"
#include "free/problem.h"
#include "free/propose.h"
#include "free/samples.h"
#include "support.h"

#include <glob.h>

enum { PROBLEM_COUNT = 46, MOST_CASES = 30 };

typedef struct {
    char id[8];
    char notation[FORMAT_MAX_BYTES];
} Described;

static Described described[PROBLEM_COUNT];
static FreeProblem free_problem;
static Reading reading;

static int load_formats(void **state) {
    (void)state;
    int count = 0;
    Text notation = {0};
    for (Slice rest = file_contents("tests/core/formats.txt"); rest.length > 0;) {
        Slice line = slice_cut(&rest, '\n');
        if (line.length > 3 && line.data[0] == '/' && is_digit(line.data[3])) {
            assert_in_range(count, 0, PROBLEM_COUNT - 1);
            memcpy(described[count].id, line.data + 3, line.length - 3);
            notation = text_over(described[count++].notation, FORMAT_MAX_BYTES);
        } else if (count > 0) {
            text_add_bytes(&notation, line.data, line.length);
            text_add_char(&notation, '\n');
        }
    }
    return count != PROBLEM_COUNT;
}

static void open_format(const Described *one) {
    if (!free_problem_open(&free_problem, slice_of(one->notation), &reading)) {
        fail_msg("%s: %s on line %d", one->id, free_problem.fault.message.id,
                 free_problem.fault.span.line);
    }
}

static Slice drawn(Sizing sizing, int boundary, uint32_t seed) {
    static Text input;
    Random random = random_from_seed(seed);
    generate_guaranteed(&free_problem.parsed.format, (Wanted){sizing, boundary}, &random, &input,
                        NULL);
    return text_slice(&input);
}

// Where the problem is built in, its own checks are a second opinion.
static void nearly_every_draw_is_valid(void **state) {
    (void)state;
    static Reading own;
    for (const Described *one = described; one < described + PROBLEM_COUNT; one++) {
        const Problem *built_in = find_problem(slice_of(one->id));
        open_format(one);
        int made = 0;
        for (uint32_t seed = 0; seed < 42; seed++) {
            Slice input =
                drawn(seed < 40 ? (Sizing)(seed % 5 == 0) : SIZING_LOPSIDED, NO_BOUNDARY, seed);
            made += input.length > 0;
            if (input.length > 0 && (!read_canonical(&reading, &free_problem.problem, input) ||
                                     (built_in && !strstr(one->notation, "unsaid") &&
                                      !read_canonical(&own, built_in, input)))) {
                fail_msg("%s, seed %u:\n%.500s", one->id, seed, input.data);
            }
        }
        if (made < 40) {
            fail_msg("%s: only %d of 42 draws gave an input", one->id, made);
        }
    }
}

static int load_cases(const char *id, Slice *cases) {
    static Text texts[MOST_CASES];
    char path[128];
    glob_t found;
    snprintf(path, sizeof path, SHARED_FOLDER "/problems/%s/cases/*.in", id);
    assert_int_equal(glob(path, 0, NULL, &found), 0);
    int count = smaller((int)found.gl_pathc, MOST_CASES);
    for (int index = 0; index < count; index++) {
        tidy_sample(file_contents(found.gl_pathv[index]), &texts[index]);
        cases[index] = text_slice(&texts[index]);
    }
    globfree(&found);
    return count;
}

static void the_formats_read_every_shared_case(void **state) {
    (void)state;
    skip_without_shared_folder();
    Slice cases[MOST_CASES];
    int whole = 0;
    for (const Described *one = described; one < described + PROBLEM_COUNT; one++) {
        open_format(one);
        whole += !strstr(one->notation, "unsaid");
        for (int index = load_cases(one->id, cases); index-- > 0;) {
            if (!read_canonical(&reading, &free_problem.problem, cases[index])) {
                fail_msg("%s: %s\n%.300s", one->id, note_summary(&reading), cases[index].data);
            }
        }
    }
    print_message("described: %d, with every guarantee: %d\n", PROBLEM_COUNT, whole);
}

// Whether it cuts the true format's inputs into the same lines, whatever their values.
static bool has_true_shape(const char *proposal) {
    static Text loose;
    static Format format;
    static Record record;
    static Notes notes;
    static Source source;
    text_clear(&loose);
    for (Slice rest = slice_of(proposal); rest.length > 0;) {
        Slice line = slice_cut(&rest, '\n');
        if (!slice_contains(line, ":") && !slice_contains(line, "groups")) {
            continue;
        }
        bool is_packed = slice_contains(line, "letters");
        text_add(&loose, line.data[0] == ' ' ? " " : "");
        for (Slice word; (word = next_token(&line)).length > 0; text_add_char(&loose, ' ')) {
            Slice domain = word;
            Slice name = slice_cut(&domain, ':');
            bool is_number = domain.length > 0 && (is_digit(*domain.data) || *domain.data == '-');
            text_add_bytes(&loose, word.data, is_number && !is_packed ? name.length : word.length);
            text_add(&loose, is_number && !is_packed ? ":-1..9999999" : "");
        }
        text_add_char(&loose, '\n');
    }
    bool fits = !notation_parse(&format, text_slice(&loose)).id;
    for (uint32_t seed = 0; fits && seed < 30; seed++) {
        source_decode(&source, drawn(SIZING_MID, NO_BOUNDARY, seed));
        record_clear(&record);
        notes_clear(&notes);
        Reader reader = {&format, .cursor = cursor_at_start(&source), .record = &record,
                         .notes = &notes, .by_lines = true};
        read_input(&reader);
        fits = source.length == 0 || (!reader.halted && cursor_is_exhausted(&reader.cursor));
    }
    return fits;
}

static bool makes_only_valid_inputs(const char *proposal) {
    static FreeProblem proposed;
    static Text input;
    bool is_valid = free_problem_open(&proposed, slice_of(proposal), &reading);
    for (uint32_t seed = 0; is_valid && seed < 50; seed++) {
        Random random = random_from_seed(seed);
        is_valid = !generate_guaranteed(&proposed.parsed.format, (Wanted){SIZING_TINY, NO_BOUNDARY},
                                        &random, &input, NULL) ||
                   read_canonical(&reading, &free_problem.problem, text_slice(&input));
    }
    return is_valid;
}

static int by_length(const void *first, const void *second) {
    const Slice *texts[] = {first, second};
    int surplus = (int)texts[0]->length - (int)texts[1]->length;
    return surplus != 0 ? surplus : strcmp(texts[0]->data, texts[1]->data);
}

// With `is_single`, from the one case of middle length, as from a statement with one sample.
static int count_true_shapes(bool is_single) {
    static Text proposal;
    Slice cases[MOST_CASES];
    int count = 0;
    int safe = 0;
    print_message("from %s, missed:", is_single ? "one case" : "all cases");
    for (const Described *one = described; one < described + PROBLEM_COUNT; one++) {
        int case_count = load_cases(one->id, cases);
        qsort(cases, (size_t)case_count, sizeof *cases, by_length);
        propose_format(cases + (is_single ? case_count / 2 : 0), is_single ? 1 : case_count,
                       &proposal);
        open_format(one);
        bool is_true = proposal.length > 0 && has_true_shape(proposal.data);
        count += is_true;
        print_message("%s%s", is_true ? "" : " ", is_true ? "" : one->id);
        safe += is_true && makes_only_valid_inputs(proposal.data);
    }
    print_message("; %d of %d are right, and %d of those keep to the true format\n", count,
                  PROBLEM_COUNT, safe);
    return count;
}

static void the_proposal_finds_most_shapes(void **state) {
    (void)state;
    skip_without_shared_folder();
    assert_in_range(count_true_shapes(false), 44, PROBLEM_COUNT);
    assert_in_range(count_true_shapes(true), 36, PROBLEM_COUNT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nearly_every_draw_is_valid),
        cmocka_unit_test(the_formats_read_every_shared_case),
        cmocka_unit_test(the_proposal_finds_most_shapes),
    };
    return cmocka_run_group_tests(tests, load_formats, NULL);
}
