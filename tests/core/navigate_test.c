#include "debugger/navigate.h"
#include "recorded.h"
#include "support.h"

//  1  void f() {
//  2      a();  b();
//  3      c();
//  5  start();
//  6  for (int i = 0; i < 2; i++) {
//  7      f();
//  8      after();
//  9  end();
//
// Moments:  0 line 5;  1, 2 line 6;  3 line 7;  4, 5, 6 in f;  7 back on line 7;  8 line 8;
//           9 to 15 as 2 to 8;  16 the last test;  17 line 9;  18 the end.
static const Recording *two_passes(void) {
    emit_begin();
    emit_word(EVENT_LOOP | (6 | 16 << 16) << 4);
    emit_site(8, 99);
    emit_line(5);
    emit_line(6);
    for (int pass = 0; pass < 2; pass++) {
        emit_site(6, 16);
        emit_line(7);
        emit_call("f");
        emit_site(2, 4);
        emit_site(2, 10);
        emit_line(3);
        emit_return();
        emit_line(8);
    }
    emit_site(6, 16);
    emit_line(9);
    return recorded();
}

static void assert_stops(const Recording *recording, int from, Stride stride, int way,
                         const char *expected) {
    char buffer[200];
    Text stops = text_over(buffer, sizeof buffer);
    for (int to; (to = moment_after_stride(recording, from, stride, way)) != from; from = to) {
        text_add(&stops, stops.length > 0 ? " " : "");
        text_add_int(&stops, to);
    }
    assert_string_equal(stops.data, expected);
}

static void a_line_is_one_stop(void **state) {
    (void)state;
    assert_stops(two_passes(), 0, STRIDE_LINE, 1, "1 3 4 6 7 8 9 10 11 13 14 15 16 17 18");
    assert_stops(two_passes(), 9, STRIDE_LINE, -1, "8 7 6 4 3 1 0");
}

static void over_enters_no_call(void **state) {
    (void)state;
    assert_stops(two_passes(), 0, STRIDE_OVER, 1, "1 3 8 9 10 15 16 17 18");
    assert_stops(two_passes(), 18, STRIDE_OVER, -1, "17 16 15 10 9 8 3 1 0");
    assert_stops(two_passes(), 11, STRIDE_OVER, 1, "13 14 15 16 17 18");
}

static void out_goes_to_either_side_of_the_call(void **state) {
    (void)state;
    assert_stops(two_passes(), 11, STRIDE_OUT, 1, "14 18");
    assert_stops(two_passes(), 13, STRIDE_OUT, -1, "10 0");
}

static void a_pass_goes_from_head_to_head(void **state) {
    (void)state;
    assert_stops(two_passes(), 0, STRIDE_PASS, 1, "1 2 9 16 17 18");
    assert_stops(two_passes(), 17, STRIDE_PASS, -1, "16 9 2 0");
    assert_stops(two_passes(), 5, STRIDE_PASS, 1, "9 16 17 18");
}

static void a_pass_is_of_the_innermost_loop_and_of_this_call(void **state) {
    (void)state;
    emit_begin();
    emit_loop(1, 4);
    emit_loop(2, 3);
    emit_call("f");
    emit_line(1);
    emit_line(2);
    emit_line(3);
    emit_call("f");
    emit_line(1);
    emit_line(2);
    emit_return();
    emit_line(2);
    emit_line(4);
    emit_line(1);
    assert_stops(recorded(), 1, STRIDE_PASS, 1, "6 7 8 9");
}

static void a_lines_runs_come_round(void **state) {
    (void)state;
    assert_int_equal(next_run_of_line(two_passes(), 0, 7), 3);
    assert_int_equal(next_run_of_line(two_passes(), 3, 7), 10);
    assert_int_equal(next_run_of_line(two_passes(), 10, 7), 3);
    assert_int_equal(next_run_of_line(two_passes(), 4, 2), 11);
    assert_int_equal(next_run_of_line(two_passes(), 0, 4), -1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_is_one_stop),
        cmocka_unit_test(over_enters_no_call),
        cmocka_unit_test(out_goes_to_either_side_of_the_call),
        cmocka_unit_test(a_pass_goes_from_head_to_head),
        cmocka_unit_test(a_pass_is_of_the_innermost_loop_and_of_this_call),
        cmocka_unit_test(a_lines_runs_come_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
