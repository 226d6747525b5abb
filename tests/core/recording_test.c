#include "base/random.h"
#include "recorded.h"
#include "support.h"

enum { LISTS = 3, LONGEST = 12, MOMENTS = 200 };

typedef struct {
    int lengths[LISTS];
    int elements[LISTS][LONGEST];
    int variable;
} Model;

static void emit_random_change(Random *random, Model *model, int number) {
    int list = random_between(random, 0, LISTS - 1);
    int *length = &model->lengths[list];
    int *elements = model->elements[list];
    int kind = random_between(random, EVENT_SET, EVENT_FIELD);
    int index = random_edgy(random, 0, larger(0, *length - (kind != EVENT_INSERT)));
    if (kind == EVENT_INSERT && *length < LONGEST) {
        memmove(elements + index + 1, elements + index,
                (size_t)((*length)++ - index) * sizeof(int));
        emit_insert(list + 1, index, integer_value(elements[index] = number));
    } else if (kind == EVENT_REMOVE && *length > 0) {
        memmove(elements + index, elements + index + 1, (size_t)(--*length - index) * sizeof(int));
        emit_remove(list + 1, index);
    } else if (kind == EVENT_SET && *length > 0) {
        emit_set(list + 1, index, integer_value(elements[index] = number));
    } else {
        emit_field(GLOBALS, "v", integer_value(model->variable = number));
    }
}

// Each value written is the line that writes it.
static void emit_random_run(Random *random, Model models[MOMENTS]) {
    Model model = {0};
    emit_begin();
    for (int list = 0; list < LISTS; list++) {
        emit_new(OBJECT_LIST, model.lengths[list] = 2 * list, integer_value(0));
    }
    for (int moment = 0; moment < MOMENTS; moment++) {
        models[moment] = model;
        emit_line(moment + 1);
        for (int count = random_between(random, 0, 3); count > 0; count--) {
            emit_random_change(random, &model, moment + 1);
        }
    }
}

static void assert_written(const Recording *recording, int writer, int number) {
    assert_int_equal(value_written(recording, writer).payload, number);
    if (number > 0) {
        assert_int_equal(line_of_change(recording, writer), number);
    }
}

static void any_seek_gives_what_playing_gave(void **state) {
    (void)state;
    static Model models[MOMENTS];
    for (uint32_t seed = 0; seed < sweep_size(20); seed++) {
        Random random = random_from_seed(seed);
        emit_random_run(&random, models);
        Recording *recording = recorded();
        assert_int_equal(recording->end, RECORDING_WHOLE);
        for (int seek = 0; seek < 100; seek++) {
            recording_seek(recording, random_edgy(&random, 0, MOMENTS - 1));
            const Model *model = &models[recording->moment];
            assert_written(recording, field_writer(recording, GLOBALS, slice_of("v")),
                           model->variable);
            for (int list = 0; list < LISTS; list++) {
                assert_int_equal(recording->objects[list + 1].length, model->lengths[list]);
                for (int index = 0; index < model->lengths[list]; index++) {
                    assert_written(recording, element_writer(recording, list + 1, index),
                                   model->elements[list][index]);
                }
            }
        }
    }
}

static void a_change_after_a_return_is_the_callers(void **state) {
    (void)state;
    emit_begin();
    emit_line(7);
    int frame = emit_call("f");
    emit_field(frame, "n", integer_value(1));
    emit_line(2);
    emit_return();
    emit_field(GLOBALS, "x", integer_value(5));
    emit_line(8);
    Recording *recording = recorded_at_end();
    assert_int_equal(recording->moment_count, 5);
    assert_int_equal(recording->moments[1].frame, frame);
    assert_true(recording->moments[2].is_resumed);
    assert_int_equal(line_of_change(recording, field_writer(recording, frame, slice_of("n"))), 7);
    assert_int_equal(moment_of_change(recording, field_writer(recording, GLOBALS, slice_of("x"))),
                     2);
    assert_int_equal(line_of_moment(recording, 2), 7);
}

static void a_bad_event_ends_the_recording_and_keeps_what_came_before(void **state) {
    (void)state;
    enum { INTEGER = TAG_INTEGER << 4, OBJECT = TAG_OBJECT << 4 };
    static const int32_t events[][4] = {
        {EVENT_COUNT},
        {EVENT_RETURN},
        {EVENT_CALL | 9 << 4},
        {EVENT_TEXT | 9 << 4},
        {EVENT_SET | INTEGER, 1, 2, 0},
        {EVENT_SET | INTEGER, 1, -1, 0},
        {EVENT_SET | INTEGER, 2, 0, 0},
        {EVENT_SET | OBJECT, 1, 0, 2},
        {EVENT_SET | OBJECT, 1, 0, GLOBALS},
        {EVENT_SET | TAG_STRING << 4, 1, 0, 9},
        {EVENT_SET | TAG_COUNT << 4, 1, 0, 0},
        {EVENT_INSERT | INTEGER, 1, 3, 0},
        {EVENT_REMOVE, 1, 2},
        {EVENT_FIELD | INTEGER, 0, 9, 0},
        {EVENT_NEW | INTEGER, 0, -1, 0},
        {EVENT_NEW | INTEGER | OBJECT_FRAME << 8, 0, 0, 0},
    };
    for (int event = 0; event < COUNT_OF(events); event++) {
        emit_begin();
        emit_line(1);
        emit_set(emit_new(OBJECT_LIST, 2, integer_value(0)), 1, integer_value(4));
        for (int word = 0; word < 4; word++) {
            emit_word(events[event][word]);
        }
        Recording *recording = recorded_at_end();
        assert_int_equal(recording->end, RECORDING_DAMAGED);
        assert_int_equal(recording->change_count, 2);
        assert_int_equal(element_at(recording, 1, 1).payload, 4);
    }
}

static void limits_end_it_as_full(void **state) {
    (void)state;
    emit_begin();
    emit_line(1);
    emit_word(EVENT_FULL);
    emit_line(2);
    assert_int_equal(recorded()->end, RECORDING_FULL);
    assert_int_equal(recorded()->moment_count, 2);

    emit_begin();
    emit_new(OBJECT_LIST, INT32_MAX, integer_value(0));
    assert_int_equal(recorded()->end, RECORDING_FULL);

    emit_begin();
    for (int count = 0; count < RECORDING_MAX_WORDS / 2; count++) {
        emit_word(EVENT_LINE | 1 << 4);
    }
    const Recording *recording = recorded();
    assert_int_equal(recording->end, RECORDING_FULL);
    assert_in_range(recording->moment_count, 1000000, RECORDING_MAX_WORDS / 2 - 1);
}

static void no_words_give_one_moment(void **state) {
    (void)state;
    emit_begin();
    assert_int_equal(recorded_at_end()->moment_count, 1);
    assert_int_equal(recorded_at_end()->moment, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_seek_gives_what_playing_gave),
        cmocka_unit_test(a_change_after_a_return_is_the_callers),
        cmocka_unit_test(a_bad_event_ends_the_recording_and_keeps_what_came_before),
        cmocka_unit_test(limits_end_it_as_full),
        cmocka_unit_test(no_words_give_one_moment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
