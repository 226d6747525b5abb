// A user's format: its guarantees, its refusals, and the samples that it is proposed from.
#include "free/generate.h"
#include "free/link.h"
#include "free/problem.h"
#include "free/propose.h"
#include "free/samples.h"
#include "support.h"

static FreeProblem free_problem;
static Reading reading;

// A semicolon stands for a line break, since a format may hold a slash.
static Slice broken(const char *text) {
    static Text out;
    text_clear(&out);
    for (; *text; text++) {
        text_add_char(&out, (char)(*text == ';' ? '\n' : *text));
    }
    text_add_char(&out, '\n');
    return text_slice(&out);
}

static const char *fault_of(const char *notation) {
    static char summary[200];
    const FormatFault *fault = &free_problem.fault;
    if (free_problem_open(&free_problem, broken(notation), &reading)) {
        return "";
    }
    assert_is_sentence(all_problems().list[0], "notation", &fault->message);
    assert_false(problem_has_format(&free_problem.problem));
    snprintf(summary, sizeof summary, "%d:%d %s", fault->span.line, fault->span.column,
             fault->message.id);
    return summary;
}

#define GRID "N:2..3;N lines of N times cell:0..9;"
#define LIST "N:3..3 K:0..3;K lines of a:1..N b:1..N;"

static void each_guarantee_tells_valid_from_invalid(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {GRID "exactly 1 of cell is 9", "2;0 9;0 0", "2;9 9;0 0"},
        {GRID "at least 2 of cell are 1..2|9", "2;1 9;0 0", "2;1 3;0 0"},
        {GRID "at most N of cell are 0", "2;1 9;0 0", "2;1 0;0 0"},
        {GRID "1..N-1 of cell are N", "3;3 3 0;0 0 0;0 0 0", "2;2 2;0 0"},
        {GRID "border of cell is 1", "3;1 1 1;1 0 1;1 1 1", "3;1 1 1;1 0 1;1 0 1"},
        {GRID "diagonal of cell is 0", "2;0 5;5 0", "2;0 5;5 1"},
        {GRID "cell at 1 N is 7", "2;0 7;0 0", "2;0 0;7 0"},
        {"N:2..3;N lines of N times cell:0..9 from 0;cell at 1 0 is 7", "2;0 0;7 0", "2;7 0;0 0"},
        {GRID "2 lines of r:0..4 c:1..N;cell at r c is 0", "2;0 1;1 0;1 1;2 2",
         "2;0 1;1 0;1 1;3 1"},
        {GRID "distinct cell except 0", "2;0 0;1 2", "2;0 1;1 2"},
        {LIST "distinct a b", "3 2;1 2;2 1", "3 2;1 2;1 2"},
        {LIST "distinct a, b", "3 1;1 2", "3 1;2 2"},
        {LIST "distinct a b, a b+1", "3 2;1 1;1 3", "3 2;1 1;1 2"},
        {LIST "different a b", "3 2;1 2;1 2", "3 2;1 2;3 3"},
        {LIST "increasing b", "3 2;3 1;1 2", "3 2;1 2;3 2"},
        {LIST "where a<b or a = N", "3 2;1 2;3 1", "3 1;2 2"},
        {"2 lines of 2 letters c:a..c|A;exactly 1 of c is A", "aA;bc", "aa;bc"},
        {"2 groups of;  2 times x:1..2;  distinct x", "1 2;2 1", "1 2;2 2"},
    };
    for (int index = 0; index < COUNT_OF(cases); index++) {
        assert_string_equal(fault_of(cases[index][0]), "");
        if (!read_canonical(&reading, &free_problem.problem, broken(cases[index][1])) ||
            read_canonical(&reading, &free_problem.problem, broken(cases[index][2]))) {
            fail_msg("%s", cases[index][0]);
        }
        assert_string_equal(reading.notes.list[0].message.id, "guarantee_broken");
    }
}

static void a_refusal_has_its_place_and_cause(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"N M", "1:1 expected_field"},
        {"N: 1..5", "1:1 expected_field"},
        {"N:1..5 M:2~100", "1:8 range_needs_dots"},
        {"// N:1;N:2-100", "2:1 range_needs_dots"},
        {"3 times d:1,2,3;exactly 1 of d is 3", "1:9 range_needs_dots"},
        {"N:1..5;n lines of a:1..2", "2:1 unknown_name"},
        {GRID "exactly 1 of cells is 9", "3:14 unknown_name"},
        {GRID "exactly 1 of cell equals 9", "3:19 bad_guarantee"},
        {GRID "exactly 1 of N is 2", "3:14 needs_list"},
        {LIST "border of a is 1", "3:11 needs_grid"},
        {"2 lines of 2 letters c:.|#;border of c is X", "2:16 not_its_value"},
        {LIST "where a b", "3:9 expected_comparison"},
        {LIST "2 times x:1..2;distinct a x", "4:1 mixed_lists"},
        {"N:1..100000;N lines of N times cell:0..1", "2:20 huge"},
        {"1000000000 groups of;  0 lines of a:1..2", "2:14 huge"},
        {"N:-1000000000..1000000000;1000000000/N times a:0..1", "2:20 huge"},
        {GRID "exactly 10 of cell are 1", "3:1 cannot_be_met"},
        {"500 lines of 500 times c:0..1;distinct c", "2:1 cannot_be_met"},
        {"3 times a:-1000000000,1000000000..1000000000;increasing a", "2:1 cannot_be_met"},
        {"N:1..3;M:N+5..4", "2:1 no_value"},
        {"0 lines of a:1..2", "1:12 no_input"},
        {"\uFEFFN:１..５\r;N\u00A0times a:1..N // 수\r", ""},
        {" ", ""},
    };
    for (int index = 0; index < COUNT_OF(cases); index++) {
        assert_string_equal(fault_of(cases[index][0]), cases[index][1]);
    }
}

static const char *drawn(Sizing sizing, uint32_t seed) {
    static Text input;
    Random random = random_from_seed(seed);
    assert_true(generate_guaranteed(&free_problem.parsed.format, (Wanted){sizing, NO_BOUNDARY},
                                    &random, &input, NULL));
    assert_true(read_canonical(&reading, &free_problem.problem, text_slice(&input)));
    return input.data;
}

static void the_one_piece_stands_anywhere(void **state) {
    (void)state;
    int counts[9] = {0};
    fault_of("3 lines of 3 times cell:0|9;exactly 1 of cell is 9");
    for (uint32_t seed = 0; seed < 450; seed++) {
        const char *input = drawn(SIZING_TINY, seed);
        counts[(strchr(input, '9') - input) / 2]++;
    }
    for (int cell = 0; cell < 9; cell++) {
        assert_in_range(counts[cell], 25, 75);
    }
}

static void the_largest_list_is_as_long_as_there_is_room_for(void **state) {
    (void)state;
    fault_of("N:1..10 K:1..1000;K lines of r:1..N c:1..N;distinct r c");
    assert_memory_equal(drawn(SIZING_MAX, 1), "10 100\n", 7);
}

// Released: a seed gives these for ever.
static void a_seed_keeps_its_input(void **state) {
    (void)state;
    fault_of(GRID "exactly 1 of cell is 9;K:1..4;K lines of t:1..50 d:L|R;increasing t");
    assert_string_equal(slashed(drawn(SIZING_TINY, 1)), "3/6 5 5/5 0 0/9 0 0/3/4 R/7 L/11 L");
    assert_string_equal(slashed(drawn(SIZING_MID, 2)), "3/0 3 7/9 2 3/0 0 0/4/2 R/5 R/6 R/10 R");
    assert_string_equal(slashed(drawn(SIZING_MAX, 3)), "3/1 5 1/8 1 9/7 8 2/4/4 L/25 R/35 L/46 R");
}

static const char *samples_in(const char *text) {
    static Samples samples;
    static Text summary;
    split_samples(broken(text), &samples);
    text_clear(&summary);
    for (int index = 0; index < samples.count; index++) {
        text_add(&summary, slashed(samples.list[index].input.data));
        text_add_char(&summary, '>');
        text_add(&summary, slashed(samples.list[index].output.data));
        text_add_char(&summary, ' ');
    }
    return summary.data;
}

static void samples_are_cut_at_their_titles(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"\uFEFF;2\u00A0 \r;1 ２\r;;", "2/1 2> "},
        {"예제 입력 1 복사;2;1 2;예제 출력 1 복사;3;예제 입력 2;;1;;예제 출력 2;;-1;힌트;3",
         "2/1 2>3 1>-1 "},
        {"12345번;입력;첫째 줄에 N이 주어진다.;출력;답을 출력한다.;예제 입력 1;7;예제 출력 "
         "1;불가능",
         "7>불가능 "},
        {"Input;The first line holds the size of the grid;Output;Print it.;Example;Input;Copy;.#;"
         "Output;Copy;YES;Note;1 2",
         ".#>YES "},
        {"Sample Input:;```;1;```;Sample Output:;```;Case #1: 5;```", "1>Case #1: 5 "},
        {"3 4;출력;12", "3 4>12 "},
    };
    for (int index = 0; index < COUNT_OF(cases); index++) {
        assert_string_equal(samples_in(cases[index][0]), cases[index][1]);
    }
}

static const char *proposed(const char *first, const char *second) {
    static Text texts[3];
    text_set(texts, broken(first));
    text_set(texts + 1, broken(second ? second : ""));
    propose_format((Slice[]){text_slice(texts), text_slice(texts + 1)}, second ? 2 : 1, texts + 2);
    return slashed(texts[2].data);
}

static void a_proposal_keeps_to_what_the_samples_show(void **state) {
    (void)state;
    assert_string_equal(proposed("3 4;####;#R.#;####", "4 4;####;#.##;#.R#;####"),
                        "N:3..4 M:4..4/N lines of M letters cell:#|.|R/border of cell is #/"
                        "exactly 1 of cell is R");
    assert_string_equal(proposed("5 3;1 5 -1;2 2 1;5 1 1", NULL),
                        "N:5..5 M:1..3/M lines of a:1..N b:1..N c:-1|1/distinct a b");
    assert_string_equal(proposed("2;3;7 8 9;2;8 7", NULL),
                        "T:1..2/T groups of/  N:1..3/  N times a:7..9");
    assert_string_equal(proposed("3 2;1 0 2;0 2 0;1 0 0", "3 1;2 1 1;2 0 0;2 0 0"),
                        "N:3..3 M:1..2/N lines of N times cell:0..2/at least 1 of cell is 0/"
                        "at least 1 of cell is 1/M..3 of cell is 2");
    assert_string_equal(proposed("3 2;1 2 1 2 1 2", NULL), "N:3..3 M:1..2/2N times a:1..2");
    assert_string_equal(proposed("1 2", "1 2;3 4 5"), "");
}

static void a_link_says_what_became_of_it(void **state) {
    (void)state;
    Text link = {0};
    Text document = {0};
    assert_true(free_link_write(slice_of("https://a.test/#old"), slice_of("{\"가\":1}"), &link));
    text_add(&link, ").");
    assert_int_equal(free_link_read(text_slice(&link), &document), LINK_INPUT);
    assert_string_equal(document.data, "{\"가\":1}");
    for (size_t cut = strlen("https://a.test/#view=free&f=1"); cut + 2 < link.length; cut++) {
        assert_int_equal(free_link_read((Slice){link.data, cut}, &document), LINK_CUT);
    }
    strstr(link.data, "&d=")[4] ^= 1;
    assert_int_equal(free_link_read(text_slice(&link), &document), LINK_DAMAGED);
    assert_int_equal(free_link_read(slice_of("#view=free&f=2&d=A"), &document), LINK_NEWER);
    assert_int_equal(free_link_read(slice_of("#view=free&own=c"), &document), LINK_EMPTY);
    text_release(&link);
    text_release(&document);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_guarantee_tells_valid_from_invalid),
        cmocka_unit_test(a_refusal_has_its_place_and_cause),
        cmocka_unit_test(the_one_piece_stands_anywhere),
        cmocka_unit_test(the_largest_list_is_as_long_as_there_is_room_for),
        cmocka_unit_test(a_seed_keeps_its_input),
        cmocka_unit_test(samples_are_cut_at_their_titles),
        cmocka_unit_test(a_proposal_keeps_to_what_the_samples_show),
        cmocka_unit_test(a_link_says_what_became_of_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
