// Parsing the notation of format.txt.
#include "format/notation.h"
#include "support.h"

static Format format;

static const Format *parsed(const char *notation) {
    NotationFault fault = notation_parse(&format, slice_of(notation));
    if (fault.id) {
        fail_msg("%d:%d %s in\n%s", fault.line, fault.column, fault.id, notation);
    }
    return &format;
}

static void a_fault_is_named_at_its_place(void **state) {
    (void)state;
    static const char *const faults[][2] = {
        {"", "1:1 expected_field "},
        {"N", "1:1 expected_field N"},
        {"N:1..9\n\n// note\n  M lines of x:1..2", "4:3 unknown_name M"},
        {"N:1..N", "1:6 unknown_name N"},
        {"N:9..1", "1:3 empty_range 9..1"},
        {"N:5,3..9", "1:3 bad_step 5,3"},
        {"N:1..9999999999", "1:6 number_too_large 9999999999"},
        {"N:1..(2+3", "1:6 expected_number (2+3"},
        {"N:1..2$", "1:6 expected_number 2$"},
        {"2N:1..9", "1:1 expected_name 2N"},
        {"N=a:1..9 M=a:1..9", "1:12 name_repeated a"},
        {"N:1..9 as size more", "1:16 expected_end more"},
        {"2 lines of 2 letters c:a|bc", "1:26 expected_letter bc"},
        {"w:U||D", "1:5 expected_word "},
        {"w:L|D\nw times x:1..2", "2:1 no_single_number w"},
        {"3 lines of x:1..9\nx times y:1..2", "2:1 no_single_number x"},
        {"2 groups of\n  n:1..9\nn times y:1..2", "3:1 no_single_number n"},
        {"T groups of\n  n:1..9", "1:1 unknown_name T"},
        {"2 groups of\nn:1..9", "2:1 bad_group n:1..9"},
        {"2 groups of\n  2 groups of\n    n:1..9", "2:3 bad_group 2"},
        {"n:1..9\n2 groups of", "2:12 expected_field "},
    };
    for (int index = 0; index < COUNT_OF(faults); index++) {
        NotationFault fault = notation_parse(&format, slice_of(faults[index][0]));
        char summary[128];
        snprintf(summary, sizeof summary, "%d:%d %s %.*s", fault.line, fault.column,
                 fault.id ? fault.id : "sound", (int)fault.found.length,
                 fault.id ? fault.found.data : "");
        assert_string_equal(summary, faults[index][1]);
    }
}

static void assert_most_repeats(const char *start, const char *part, int most) {
    static Text notation;
    text_set(&notation, slice_of(start));
    for (int count = 0; count < most; count++) {
        text_add(&notation, part);
    }
    parsed(notation.data);
    text_add(&notation, part);
    const char *fault = notation_parse(&format, text_slice(&notation)).id;
    assert_string_equal(fault ? fault : "sound", "too_long");
}

static void one_past_each_limit_of_the_notation_is_a_fault(void **state) {
    (void)state;
    assert_most_repeats("", "x:1\n", FORMAT_MAX_LINES);
    assert_most_repeats("", "x:1 ", FORMAT_MAX_FIELDS);
    assert_most_repeats("x:a", "|a", FORMAT_MAX_CHOICES - 1);
    assert_most_repeats("x:1", " ", FORMAT_MAX_BYTES - 3);
}

static void expressions_follow_the_usual_order(void **state) {
    (void)state;
    static const struct {
        const char *text;
        int value; // where N is 7 and M is 3
        Range bounds;
    } samples[] = {
        {"N-1", 6, {0, 8}},      {"N-M-1", 3, {-4, 6}},
        {"1+N*M", 22, {3, 37}},  {"2N+1", 15, {3, 19}},
        {"(N-1)/2", 3, {0, 4}},  {"N/2*2", 6, {0, 8}},
        {"3*2^M", 24, {12, 48}}, {"-5", -5, {-5, -5}},
        {"N/0", 0, {0, 0}},      {"N^99", FORMAT_MAX_NUMBER, {1, FORMAT_MAX_NUMBER}},
    };
    for (int index = 0; index < COUNT_OF(samples); index++) {
        char notation[128];
        snprintf(notation, sizeof notation, "N:1..9 M:2..4\n%s times x:0..1", samples[index].text);
        Expression count = parsed(notation)->lines[1].times;
        assert_int_equal(expression_value(count, &(FieldValues){{7, 3}}), samples[index].value);
        Range bounds = expression_bounds(&format, count, false);
        assert_memory_equal(&bounds, &samples[index].bounds, sizeof bounds);
    }
}

static void lines_and_lists_have_default_names(void **state) {
    (void)state;
    const FormatLine *lines = parsed("N=size:1..9 K:0..9~0..20 // a comment\r\n"
                                     "N lines of N times cell:0..2 from 0\n"
                                     "K lines of r:1..N c:1..N\n"
                                     "K lines of gear:1..4\n"
                                     "K lines of u:1..N v:1..N as snake of jumps\n")
                                  ->lines;
    static const char *const names[][2] = {{"header", "header"},
                                           {"row", "rows"},
                                           {"item", "items"},
                                           {"gear", "gears"},
                                           {"snake", "jumps"}};
    assert_int_equal(format.line_count, COUNT_OF(names));
    for (int index = 0; index < COUNT_OF(names); index++) {
        assert_string_equal(lines[index].name, names[index][0]);
        assert_string_equal(lines[index].list, names[index][1]);
    }
    assert_int_equal(format.first, 0);
    assert_int_equal(field_bounds(&format, format_field(&format, "K"), false).max, 9);
    assert_int_equal(field_bounds(&format, format_field(&format, "K"), true).max, 20);
}

static void the_largest_input_is_measured(void **state) {
    (void)state;
    FormatSize size = format_largest(parsed("T:1..10\n"
                                            "T groups of\n"
                                            "  n:1..5\n"
                                            "  n times turn:U+|back\n"
                                            "3 lines of 4 letters cell:.|#\n"));
    assert_int_equal(size.lines, 1 + 10 * 2 + 3);
    // Each line that has spaces is counted one byte too long.
    assert_in_range(size.bytes, 3 + 10 * (2 + 25) + 15, 3 + 10 * (2 + 25) + 15 + 21);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fault_is_named_at_its_place),
        cmocka_unit_test(one_past_each_limit_of_the_notation_is_a_fault),
        cmocka_unit_test(expressions_follow_the_usual_order),
        cmocka_unit_test(lines_and_lists_have_default_names),
        cmocka_unit_test(the_largest_input_is_measured),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
