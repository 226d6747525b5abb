// What the judge reads in a student's code, and in error output.
#include "pretend.h"

static void java_classes_are_found_as_students_write_them(void **state) {
    (void)state;
    static const char *const samples[][3] = {
        {"class Main { public static void main(String[] a) {} }", "Main.java", "Main"},
        {"package a.b; /* public class X */ class P {} public final class 뱀_1 { char c = '}';"
         " static class Q {} static void main() {} }",
         "뱀_1.java", "a.b.뱀_1"},
        {"class Test { void main() {} } public class Main { void main() {} }", "Main.java", "Main"},
        {"public class A { static class B { String s = \"{\\\"\"; void main() {} } }", "A.java",
         "A$B"},
        {"}}} class \"", "Main.java", "Main"},
    };
    for (int index = 0; index < COUNT_OF(samples); index++) {
        CodeFacts facts;
        code_inspect(slice_of(samples[index][0]), LANGUAGE_JAVA, &facts);
        assert_string_equal(facts.file_name, samples[index][1]);
        assert_string_equal(facts.main_class, samples[index][2]);
    }
}

static void a_redirect_counts_unless_it_is_commented_out(void **state) {
    (void)state;
    CodeFacts facts;
    code_inspect(slice_of("# open('a.txt')\nn = 7 // 2\nopen(\"in.txt\")"), LANGUAGE_PYTHON,
                 &facts);
    assert_int_equal(facts.redirect_line, 3);
    assert_string_equal(facts.redirect, "in.txt");
    code_inspect(slice_of("// freopen(\"a.txt\")\n/* \"b.in\" */"), LANGUAGE_CPP, &facts);
    assert_int_equal(facts.redirect_line, 0);
}

static void c_streams_are_mixed_only_without_synchrony(void **state) {
    (void)state;
    static const struct {
        const char *code;
        int input_line;
        int output_line;
    } samples[] = {{"ios::sync_with_stdio(0);\ncin >> n;\nscanf(a); printf(b);", 3, 0},
                   {"sync_with_stdio( false );\nputs(a); cout << b; // scanf cin", 0, 2},
                   {"sync_with_stdio(true); cin >> n; scanf(a);", 0, 0},
                   {"cin >> n; scanf(a); puts(a); cout << b;", 0, 0}};
    for (int index = 0; index < COUNT_OF(samples); index++) {
        CodeFacts facts;
        code_inspect(slice_of(samples[index].code), LANGUAGE_CPP, &facts);
        assert_int_equal(facts.mixed_input_line, samples[index].input_line);
        assert_int_equal(facts.mixed_output_line, samples[index].output_line);
    }
}

static void newer_features_are_told_from_the_programs_own_names(void **state) {
    (void)state;
    static const struct {
        Language language;
        const char *code;
        const char *name;
    } samples[] = {
        {LANGUAGE_JAVA, "\nrecord Cell(int r) {}", "record"},
        {LANGUAGE_JAVA, "switch (d) {\ncase -1, 'L' -> r++; }", "case … ->"},
        {LANGUAGE_JAVA, "\nif (o instanceof Cell c) {}", "instanceof Type name"},
        {LANGUAGE_JAVA, "\na.stream().toList();", "toList"},
        {LANGUAGE_JAVA, "List<Cell> a;\na.getLast();", "getLast"},
        {LANGUAGE_JAVA, "\ns = \"\"\"\na\"\"\";", "\"\"\""},
        {LANGUAGE_JAVA, "switch (d) { case -1: f(x -> x); default: } record = 1;", NULL},
        {LANGUAGE_JAVA, "Deque<Cell> a; a.getLast(); s.collect(Collectors.toList());", NULL},
        {LANGUAGE_JAVA, "int[] getLast() {} a.getLast(); o instanceof Cell ? 1 : 0", NULL},
        {LANGUAGE_JAVASCRIPT, "\nb = a.toSorted();", "toSorted"},
        {LANGUAGE_JAVASCRIPT, "\nf = (a) => structuredClone(a);", "structuredClone"},
        {LANGUAGE_JAVASCRIPT, "const structuredClone = (a) => a; structuredClone(a);", NULL},
        {LANGUAGE_JAVASCRIPT, "class Sets { union(a, b) {} } sets.union(1, 2); a.at(-1)", NULL},
        {LANGUAGE_PYTHON, "\ndef f(g: List[int]): pass", "List"},
        {LANGUAGE_PYTHON, "from typing import *\ndef f(g: List[int]): pass", NULL},
        {LANGUAGE_PYTHON, "List = [1]\nif a > List[0]: pass", NULL}};
    for (int index = 0; index < COUNT_OF(samples); index++) {
        NewerFeature found =
            find_newer_feature(slice_of(samples[index].code), samples[index].language);
        assert_string_equal(found.line ? found.name : "",
                            samples[index].name ? samples[index].name : "");
        assert_int_equal(found.line, samples[index].name ? 2 : 0);
    }
}

// Texts that are cut anywhere must be read without a fault, which the sanitizers would show.
static void error_output_gives_the_students_line(void **state) {
    (void)state;
    static const struct {
        const char *errors;
        int line;
    } samples[] = {
        {"Traceback (most recent call last):\n File \"/a/main.x\", line 9\n File \"/a/main.x\", "
         "line 4, in f\n File \"/lib/heapq.x\", line 77\nIndexError",
         4},
        {"Exception\n\tat java.List.get(List.x:9)\n\tat Main.f(main.x:12)\n\tat Main(main.x:3)",
         12},
        {"main.x: In function ‘int f()’:\nmain.x:2:1: note: a\nmain.x:7:5: error: ‘int* y1’ b", 7},
        {"/usr/a.h:5:1: error: a\nmain.x:8:3: note: required from here", 8},
        {"main.x is fine, main.x:", 0}};
    for (int index = 0; index < COUNT_OF(samples); index++) {
        Slice errors = slice_of(samples[index].errors);
        assert_int_equal(error_line(errors, "main.x"), samples[index].line);
        for (size_t length = 1; length < errors.length; length++) {
            char *cut = memcpy(malloc(length), errors.data, length);
            assert_true(error_line((Slice){cut, length}, "main.x") <= 12);
            assert_null(recognise_build_failure((Slice){cut, length}).id);
            free(cut);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(java_classes_are_found_as_students_write_them),
        cmocka_unit_test(a_redirect_counts_unless_it_is_commented_out),
        cmocka_unit_test(c_streams_are_mixed_only_without_synchrony),
        cmocka_unit_test(newer_features_are_told_from_the_programs_own_names),
        cmocka_unit_test(error_output_gives_the_students_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
