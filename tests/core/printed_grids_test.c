#include "support.h"

#include "debugger/printed_grids.h"

// The JSON, without its quotes and names.
static const char *grids_in(const char *printed, int answer_lines) {
    static const char *const dropped[] = {"grids\":", "caption\":", "line\":", "rows\":", "\""};
    static Text whole;
    static Text text;
    text_clear(&whole);
    text_clear(&text);
    Json json = json_into(&whole);
    report_printed_grids(slice_of(printed), answer_lines, &json);
    for (const char *at = whole.data; *at;) {
        size_t length = 0;
        for (int index = 0; index < COUNT_OF(dropped) && length == 0; index++) {
            length =
                strncmp(at, dropped[index], strlen(dropped[index])) ? 0 : strlen(dropped[index]);
        }
        text_add_bytes(&text, at, length == 0);
        at += length > 0 ? length : 1;
    }
    return text.data;
}

static void grids_are_found_as_each_language_prints_them(void **state) {
    (void)state;
    static const char *const samples[] = {
        "t=1\n1 -2 \r\n30 4 \r\n",         "t=1\n-----\n 1\t-2\n30\t 4",
        "t=1\n[1, -2]\n[30, 4]\n",         "t=1\n[[1, -2], [30, 4]]",
        "t=1\n[[ 1 -2]\n [30  4]]\n",      "t=1\n[\n  [ 1, -2 ],\n  [\n 30,\n 4\n  ]\n]",
        "t=1\n['1', '-2']\n['30', '4']\n", "t=1\n1,-2\n30,4\n"};
    for (int index = 0; index < COUNT_OF(samples); index++) {
        assert_string_equal(grids_in(samples[index], 0),
                            index == 1 ? "[{t=1,3,[[1,-2],[30,4]]}]" : "[{t=1,2,[[1,-2],[30,4]]}]");
    }
    assert_string_equal(grids_in("#.\n■R\n", 0), "[{,1,[[#,.],[■,R]]}]");
    assert_string_equal(grids_in("바람 [[(0, 1)], [None]]", 0), "[{바람,1,[[(0, 1)],[None]]}]");
}

static void each_grid_has_the_caption_before_it(void **state) {
    (void)state;
    assert_string_equal(grids_in("1\n0 1\n1 0\n\n1 1\n1 0\n2 3 4\n0 0\n0 0\n7\n", 1),
                        "[{1,2,[[0,1],[1,0]]},{,5,[[1,1],[1,0]]},{2 3 4,8,[[0,0],[0,0]]}]");
}

static void answers_and_other_prints_are_no_grids(void **state) {
    (void)state;
    static const char *const samples[] = {"12\n34\n56\n", "start\nstart\nstart\n", "1 2 3\n4 5\n",
                                          "r = 1\nc = 2\n", "[1]\n[[1], [2, 3]]\n[[[\n"};
    for (int index = 0; index < COUNT_OF(samples); index++) {
        assert_string_equal(grids_in(samples[index], 0), "[]");
    }
    assert_string_equal(grids_in("rww\nrww\nrww\n\n", 3), "[]");
    assert_string_equal(grids_in("rww\nrww\nrww\n\n", 0), "[{,1,[[r,w,w],[r,w,w],[r,w,w]]}]");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(grids_are_found_as_each_language_prints_them),
        cmocka_unit_test(each_grid_has_the_caption_before_it),
        cmocka_unit_test(answers_and_other_prints_are_no_grids),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
