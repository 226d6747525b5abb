// What a recording that became full shows: a loop that repeats, or a container that grows.
#include "recorded.h"
#include "support.h"

#include "debugger/endless.h"
#include "debugger/growth.h"

enum { PASSES = 400 };

typedef void Pass(int pass, int list);

static Recording *looped(Pass *body, bool is_full) {
    emit_begin();
    emit_loop(2, 4);
    emit_line(1);
    int list = emit_new(OBJECT_QUEUE, 1, integer_value(0));
    emit_field(GLOBALS, "q", object_value(list));
    for (int pass = 0; pass < PASSES; pass++) {
        emit_line(2);
        emit_line(3);
        body(pass, list);
    }
    if (is_full) {
        emit_word(EVENT_FULL);
    }
    return recorded();
}

// Each pair is a new object.
static void turn(int pass, int list) {
    emit_set(list, 0, object_value(emit_pair(pass % 4, 0)));
}

static void turn_and_count(int pass, int list) {
    turn(pass, list);
    emit_field(GLOBALS, "time", integer_value(pass));
}

static void count_down(int pass, int list) {
    turn(pass, list);
    emit_field(GLOBALS, "time", integer_value(-pass));
}

static void leave_the_loop(int pass, int list) {
    turn(pass, list);
    emit_line(pass % 8 == 0 ? 5 : 4);
}

static void push_again(int pass, int list) {
    emit_remove(list, 0);
    emit_line(4);
    emit_insert(list, pass, object_value(emit_pair(1, 2)));
    emit_insert(list, pass + 1, object_value(emit_pair(pass, 9)));
}

static void fill_early(int pass, int list) {
    if (pass < PASSES * 2 / 3) {
        emit_insert(list, 0, integer_value(0));
    }
}

static EndlessLoop loop;

static bool is_endless(Recording *recording, const char *code, Language language) {
    static Listing listing;
    listing_open(&listing, slice_of(code), language);
    return find_endless_loop(recording, &listing, &loop);
}

static void a_state_that_repeats_is_found_with_its_period(void **state) {
    (void)state;
    Recording *recording = looped(turn, true);
    assert_true(is_endless(recording, "\nwhile q:", LANGUAGE_PYTHON));
    assert_int_equal(loop.period, 4);
    assert_int_equal(loop.second - loop.first, 4 * 2);
    assert_int_equal(line_of_moment(recording, loop.first), 2);
    assert_int_equal(loop.counter_count, 0);

    recording = looped(turn_and_count, true);
    assert_true(is_endless(recording, "\nfor (int time = 0; ; time++) {", LANGUAGE_C));
    assert_int_equal(loop.period, 4);
    assert_int_equal(loop.counter_count, 1);
    assert_string_equal(recording_text(recording, recording->fields[loop.counters[0]].name).data,
                        "time");
}

static void a_loop_that_is_only_long_is_not_called_endless(void **state) {
    (void)state;
    assert_false(is_endless(looped(turn, false), "\nwhile q:", LANGUAGE_PYTHON));
    assert_false(is_endless(looped(turn, true), "\nfor x in y:", LANGUAGE_PYTHON));
    assert_false(is_endless(looped(turn, true), "\nfor (int x : y) {", LANGUAGE_JAVA));
    assert_false(is_endless(looped(turn_and_count, true), "\nwhile time < n:", LANGUAGE_PYTHON));
    assert_false(is_endless(looped(turn_and_count, true), "\nfor (; f(time); ) {", LANGUAGE_C));
    assert_false(is_endless(looped(count_down, true), "\nwhile True:", LANGUAGE_PYTHON));
    assert_false(is_endless(looped(leave_the_loop, true), "\nwhile q:", LANGUAGE_PYTHON));
    assert_false(is_endless(looped(push_again, true), "\nwhile q:", LANGUAGE_PYTHON));
}

static void growth_has_its_line_samples_and_repeated_value(void **state) {
    (void)state;
    Recording *recording = looped(push_again, true);
    Growth growth;
    assert_true(find_growth(recording, &growth));
    assert_string_equal(recording_text(recording, growth.name).data, "q");
    assert_int_equal(line_of_moment(recording, growth.moment), 4);
    assert_int_equal(growth.repeats, PASSES / 2);
    assert_int_equal(element_at(recording, growth.repeated.payload, 1).payload, 2);
    assert_int_equal(growth.samples[0].length, 0);
    for (int sample = 1; sample < GROWTH_SAMPLES; sample++) {
        recording_seek(recording, growth.samples[sample].moment);
        assert_int_equal(growth.samples[sample].length, recording->objects[growth.object].length);
    }
}

static void what_has_stopped_growing_is_not_reported(void **state) {
    (void)state;
    Growth growth;
    assert_false(find_growth(looped(fill_early, true), &growth));
    assert_false(find_growth(looped(turn, true), &growth));
    assert_false(find_growth(looped(push_again, false), &growth));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_state_that_repeats_is_found_with_its_period),
        cmocka_unit_test(a_loop_that_is_only_long_is_not_called_endless),
        cmocka_unit_test(growth_has_its_line_samples_and_repeated_value),
        cmocka_unit_test(what_has_stopped_growing_is_not_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
