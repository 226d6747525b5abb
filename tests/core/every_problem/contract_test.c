// What every problem in the list must do.
#include "engine/link.h"
#include "hosts/wasm/exchange.h"
#include "sweep.h"

#include <glob.h>

static void solves_the_shared_cases(void **state) {
    skip_without_shared_folder();
    const Problem *problem = *state;
    char path[256];
    snprintf(path, sizeof path, SHARED_FOLDER "/problems/%s/cases/*.in", problem->id);
    glob_t found;
    assert_int_equal(glob(path, 0, NULL, &found), 0);
    for (size_t index = 0; index < found.gl_pathc; index++) {
        const char *input = found.gl_pathv[index];
        const Reading *reading = read_slice(problem, file_contents(input));
        assert_string_equal(note_summary(reading), "");
        snprintf(path, sizeof path, "%.*sout", (int)strlen(input) - 2, input);
        assert_string_equal(answer_of(reading), file_contents(path).data);
    }
    globfree(&found);
}

static void generates_valid_text_that_the_naive_solver_agrees_on(void **state) {
    const Problem *problem = *state;
    for (Sweep sweep = sweep_of(problem, 1000, SIZING_MAX); sweep_next(&sweep);) {
        const Reading *reading = read_slice(problem, sweep.text);
        if (reading->notes.count > 0 || strcmp(tidy_text(reading), sweep.text.data) != 0) {
            FAIL_IN_SWEEP(&sweep, "not valid and canonical: %s", note_summary(reading));
        }
        const char *expected = naive_answer(problem, sweep.text);
        if (strcmp(answer_of(reading), expected) != 0) {
            FAIL_IN_SWEEP(&sweep, "the naive solver says %s", expected);
        }
    }
}

static void seeking_equals_playing_straight_through(void **state) {
    enum { STEPS_COMPARED = 32 };
    const Problem *problem = *state;
    static Memory memory;
    for (Sweep sweep = sweep_of(problem, 20, SIZING_MAX); sweep_next(&sweep);) {
        Run *run = play(read_valid(problem, sweep.text));
        State *straight = run_start(problem, run->input, &memory);
        size_t size = problem_extent(problem, run->input).state;
        int step = 0;
        do {
            if (random_between(&sweep.random, 0, run->last_step) < STEPS_COMPARED ||
                step == run->last_step) {
                run_seek(run, random_between(&sweep.random, -3, run->last_step + 3));
                run_seek(run, step);
                if (run->step != step || memcmp(run->state, straight, size) != 0) {
                    FAIL_IN_SWEEP(&sweep, "step %d differs", step);
                }
            }
            step++;
        } while (problem->step(run->input, straight));
        assert_int_equal(step - 1, run->last_step);
        // The refused step changed nothing.
        assert_int_equal(memcmp(run->state, straight, size), 0);
    }
}

static void narrates_every_step_in_both_languages(void **state) {
    const Problem *problem = *state;
    static Memory memory;
    static Text view;
    for (Sweep sweep = sweep_of(problem, 50, SIZING_MID); sweep_next(&sweep);) {
        const Input *input = read_valid(problem, sweep.text)->input;
        Run run = {problem, input, .state = run_start(problem, input, &memory)};
        do {
            Message event = problem->narrate(input, run.state);
            assert_is_sentence(problem, "event", &event);
            // A view that reads out of bounds, or shows a word that it lacks, stops here.
            text_clear(&view);
            Json json = json_into(&view);
            report_state(&run, &json);
        } while (problem->step(input, run.state));
    }
}

static void links_are_short_and_restore_the_input(void **state) {
    enum { ROOM_FOR_THE_ADDRESS = 500 };
    const Problem *problem = *state;
    static Text address;
    static Text text;
    for (Sweep sweep = sweep_of(problem, 200, SIZING_MAX); sweep_next(&sweep);) {
        char title[LINK_TITLE_BYTES];
        Text longest = text_over(title, sizeof title);
        for (int count = 0; count < LINK_MAX_TITLE_CHARACTERS; count++) {
            text_add_code_point(&longest,
                                (uint32_t)random_between(&sweep.random, 0x20000, 0x2FFFF));
        }
        LinkRequest request = {.base = slice_of(""),
                               .problem_id = problem->id,
                               .record = &read_valid(problem, sweep.text)->record,
                               .step = (int)sweep.seed,
                               .title = slice_of(title)};
        text_clear(&address);
        if (!link_write(&request, &address)) {
            assert_true(sweep.text.length > LINK_MAX_BYTES / 2);
            assert_int_equal(address.length, 0);
            continue;
        }
        // The link to a largest input may come with a warning.
        if (sweep.sizing != SIZING_MAX) {
            assert_in_range(address.length, 1, LINK_SAFE_LENGTH - ROOM_FOR_THE_ADDRESS);
        }
        text_clear(&text);
        Link link = link_read(text_slice(&address), &text);
        assert_int_equal(link.status, LINK_INPUT);
        assert_true(slice_equals(link.problem_id, problem->id));
        assert_int_equal(link.step, sweep.seed);
        assert_string_equal(link.title, title);
        assert_string_equal(text.data, sweep.text.data);
    }
}

// One character is added or changed, or the text is cut short.
static Slice damaged(const Problem *problem, Slice text, Random *random) {
    char characters[256];
    int count = snprintf(characters, sizeof characters, "0123456789  \n\n-DLx%s",
                         problem_format(problem)->letters);
    Span span = {random_between(random, 0, (int)text.length - 1), .length = (int)text.length};
    if (random_chance(random, 10)) {
        return replaced(text, span, "");
    }
    span.length = random_between(random, 0, 1);
    return replaced(text, span, (char[]){characters[random_between(random, 0, count - 1)], '\0'});
}

// Whatever one slip does to a valid input, the user gets the right answer or a note with a place.
static void explains_any_damaged_input(void **state) {
    const Problem *problem = *state;
    static Text answer;
    for (Sweep sweep = sweep_of(problem, 500, SIZING_MID); sweep_next(&sweep);) {
        Slice text = damaged(problem, sweep.text, &sweep.random);
        const Reading *reading = read_slice(problem, text);
        assert_notes_are_sentences(reading);
        assert_true(reading->outcome == OUTCOME_VALID || reading->notes.count > 0);
        for (int index = 0; index < reading->notes.count; index++) {
            if (reading->notes.list[index].span.line == 0) {
                fail_msg("%s has no place in\n%s", note_summary(reading), text.data);
            }
        }
        if (reading->outcome == OUTCOME_UNREADABLE) {
            continue;
        }
        // The naive solver knows only valid inputs.
        text_set(&answer, slice_of(answer_of(reading)));
        Slice tidy = slice_of(tidy_text(reading));
        const char *expected = reading->outcome == OUTCOME_VALID
                                   ? naive_answer(problem, tidy)
                                   : answer_of(read_slice(problem, tidy));
        if (strcmp(answer.data, expected) != 0) {
            fail_msg("%s\ngives %s, but when tidied %s", text.data, answer.data, expected);
        }
    }
}

static void its_longest_text_fits_the_wasm_request(void **state) {
    FormatSize limit = problem_text_limit(*state);
    assert_in_range(limit.bytes, problem_largest(*state).bytes, REQUEST_MAX_BYTES);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solves_the_shared_cases),
        cmocka_unit_test(generates_valid_text_that_the_naive_solver_agrees_on),
        cmocka_unit_test(seeking_equals_playing_straight_through),
        cmocka_unit_test(narrates_every_step_in_both_languages),
        cmocka_unit_test(links_are_short_and_restore_the_input),
        cmocka_unit_test(explains_any_damaged_input),
        cmocka_unit_test(its_longest_text_fits_the_wasm_request),
    };
    return RUN_ON_PROBLEM(tests, argc, argv);
}
