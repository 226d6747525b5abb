// Reading and generating by a format alone, with no bindings.
#include "format/generate.h"
#include "judge/cases.h"
#include "support.h"

#define GROUPS "T:1..3\nT groups of\n  n:1..4\n  n times turn:U+|U-|back as turns\nend:0..9\n"

static const Problem *problem_of(const char *notation) {
    static ParsedFormat parsed;
    static Problem problem;
    parsed.is_ready = false;
    problem = (Problem){"99999", "none", notation, .parsed = &parsed};
    return &problem;
}

// `expected` is the tidy text if there is no note, and else the notes.
static void assert_reads(const char *notation, const char *lines, const char *expected) {
    static Text text;
    text_clear(&text);
    add_slashed(&text, lines);
    static Reading reading;
    read_text(&reading, (ReadRequest){.problem = problem_of(notation)}, text_slice(&text));
    assert_string_equal(
        reading.notes.count > 0 ? note_summary(&reading) : slashed(tidy_text(&reading)), expected);
    assert_notes_are_sentences(&reading);
}

static void each_group_has_its_own_count(void **state) {
    (void)state;
    assert_reads(GROUPS, "2/1/U+/3/back U- U+/7", "2/1/U+/3/back U- U+/7");
    assert_reads(GROUPS, "2/1/U+/5/U+/7", "4:1 out_of_range");
    assert_reads(GROUPS, "2/1/U+/3/back U-/7", "5:6 turns_too_few");
    assert_reads(GROUPS, "2/1/U+ U+/1/U-/7", "3:4 turns_too_many");
}

static void a_word_is_read_in_either_case_and_only_whole(void **state) {
    (void)state;
    assert_reads(GROUPS, "1/2/u-  BACK/0", "1/2/U- back/0");
    assert_reads(GROUPS, "1/2/U- U/0", "3:4 not_an_alternative");
    assert_reads(GROUPS, "1/2/U- U+U+/0", "3:4 not_an_alternative");
}

static void steps_alternatives_and_wider_ranges_hold(void **state) {
    (void)state;
    const char *notation = "N:3,5..9 x:0|2..N|20 y:1..2~0..3";
    assert_reads(notation, "5 20 2", "5 20 2");
    assert_reads(notation, "4 0 1", "1:1 not_an_alternative");
    assert_reads(notation, "5 1 1", "1:3 not_an_alternative");
    assert_reads(notation, "5 6 1", "1:3 not_an_alternative");
    assert_reads(notation, "5 5 3", "1:5 beyond_statement");
    assert_reads(notation, "5 5 4", "1:5 out_of_range");
}

static void the_sixth_list_is_blamed_for_its_own_count(void **state) {
    (void)state;
    const char *notation = "A:0..2\nA lines of a:1..9 b:1..9 as first\n"
                           "B:0..2\nB lines of c:1..9 d:1..9 as second\n"
                           "C:0..2\nC lines of e:1..9 f:1..9 as third\n"
                           "D:0..2\nD lines of g:1..9 h:1..9 as fourth\n"
                           "E:0..2\nE lines of i:1..9 j:1..9 as fifth\n"
                           "F:0..2\nF lines of k:1..9 l:1..9 as sixth\n";
    const char *whole = "0/1/1 1/0/1/4 4/2/5 5/5 6/1/6 6";
    assert_reads(notation, whole, whole);
    assert_reads(notation, "0/1/1 1/0/1/4 4/2/5 5/1/6 6", "9:1 fifths_too_few");
    assert_reads(notation, "0/1/1 1/0/1/4 4/2/5 5/5 6/1/6 6/7 7", "12:1 sixths_too_many");
}

static const Record *written_by(const Problem *problem, ValueSource *source, void *context) {
    static Text text;
    text_clear(&text);
    format_write(problem_format(problem), source, context, &text);
    assert_in_range(text.length, 1, problem_largest(problem).bytes);
    return &read_valid(problem, text_slice(&text))->record;
}

static void plain_inputs_are_valid_and_of_the_size_asked_for(void **state) {
    (void)state;
    const Problem *problem = problem_of("N:3,5..49 K:0..N\nN lines of N times cell:0|2..6|9\n"
                                        "K groups of\n  n:1..4\n  n times turn:U+|U-\n");
    static const Range sizes[] = {{3, 7}, {7, 11}, {49, 49}, {3, 49}};
    for (int sizing = 0; sizing < COUNT_OF(sizes); sizing++) {
        Range met = RANGE(INT32_MAX, 0);
        unsigned cells = 0;
        for (uint32_t seed = 0; seed < 40; seed++) {
            Random random = random_from_seed(seed);
            PlainInput plain = {(Sizing)sizing, &random, 0};
            const RecordValue *values = written_by(problem, plain_value, &plain)->values;
            met = RANGE(smaller(met.min, values[0].value), larger(met.max, values[0].value));
            for (int index = 2; index < 2 + values[0].value * values[0].value; index++) {
                cells |= 1U << values[index].value;
            }
        }
        assert_memory_equal(&met, &sizes[sizing], sizeof met);
        assert_int_equal(cells, 1U << 0 | 0x1FU << 2 | 1U << 9);
    }
}

static void boundary_inputs_put_each_bound_beside_each_other(void **state) {
    (void)state;
    static const char *const wanted[] = {"1 1/-3",    "1 1/5",   "2 1/-3/-3",       "2 1/5/5",
                                         "1 2/-3 -3", "1 2/5 5", "2 2/-3 -3/-3 -3", "2 2/5 5/5 5"};
    const Problem *problem = problem_of("N:1..2 M:1..2\nN lines of M times cell:-3..5");
    const Format *format = problem_format(problem);
    static Text text;
    unsigned found = 0;
    for (int index = 0; index < boundary_count(format); index++) {
        Random random = random_from_seed((uint32_t)index);
        BoundaryInput boundary = {format, index, &random};
        text_clear(&text);
        record_write(written_by(problem, boundary_value, &boundary), &text);
        for (int each = 0; each < COUNT_OF(wanted); each++) {
            found |= (unsigned)(strcmp(slashed(text.data), wanted[each]) == 0) << each;
        }
    }
    assert_int_equal(found, (1U << COUNT_OF(wanted)) - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_group_has_its_own_count),
        cmocka_unit_test(a_word_is_read_in_either_case_and_only_whole),
        cmocka_unit_test(steps_alternatives_and_wider_ranges_hold),
        cmocka_unit_test(the_sixth_list_is_blamed_for_its_own_count),
        cmocka_unit_test(plain_inputs_are_valid_and_of_the_size_asked_for),
        cmocka_unit_test(boundary_inputs_put_each_bound_beside_each_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
