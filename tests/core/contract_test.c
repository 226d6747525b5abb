// What every problem in the list must do.
#include "engine/link.h"
#include "support.h"

#include <glob.h>

static Sizing sizing_for(uint32_t seed) {
    return seed % 10 == 0 ? SIZING_MAX : (Sizing)(seed % 2);
}

static const Reading *read_generated(const Problem *problem, uint32_t seed) {
    return read_slice(problem, generated(problem, sizing_for(seed), seed));
}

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
        assert_string_equal(play(reading)->answer, file_contents(path).data);
    }
    globfree(&found);
}

static void agrees_with_the_naive_solver(void **state) {
    const Problem *problem = *state;
    for (uint32_t seed = 0; seed < sweep_for(problem, 5000); seed++) {
        Slice text = generated(problem, sizing_for(seed), seed);
        const char *expected = naive_answer(problem, text);
        if (strcmp(play(read_slice(problem, text))->answer, expected) != 0) {
            fail_msg("seed %u: the naive solver says %s for\n%s", seed, expected, text.data);
        }
    }
}

static void generates_valid_canonical_text(void **state) {
    const Problem *problem = *state;
    for (uint32_t seed = 0; seed < sweep_for(problem, 3000); seed++) {
        Slice text = generated(problem, (Sizing)(seed % 3), seed);
        const Reading *reading = read_slice(problem, text);
        assert_string_equal(note_summary(reading), "");
        static char buffer[RECORD_MAX_TEXT_BYTES];
        Text canonical = text_over(buffer, sizeof buffer);
        record_write(&reading->record, &canonical);
        assert_string_equal(canonical.data, text.data);
    }
}

static void seeking_equals_playing_straight_through(void **state) {
    const Problem *problem = *state;
    for (uint32_t seed = 0; seed < sweep_for(problem, 60); seed++) {
        const Reading *reading = read_slice(problem, generated(problem, (Sizing)(seed % 3), seed));
        Run *run = play(reading);
        Random random = random_from_seed(seed);
        static StateMemory straight;
        memset(&straight, 0, sizeof straight);
        problem->start(reading->input.bytes, straight.bytes);
        int step = 0;
        do {
            if (run->last_step < 200 || random_chance(&random, 5) || step == run->last_step) {
                run_seek(run, random_between(&random, -3, run->last_step + 3));
                run_seek(run, step);
                assert_int_equal(run->step, step);
                assert_true(memcmp(run->state.bytes, straight.bytes, problem->state_size) == 0);
            }
            step++;
        } while (problem->step(reading->input.bytes, straight.bytes));
        assert_int_equal(step - 1, run->last_step);
        // The refused step changed nothing.
        assert_memory_equal(run->state.bytes, straight.bytes, problem->state_size);
    }
}

static void narrates_every_step_in_both_languages(void **state) {
    const Problem *problem = *state;
    for (uint32_t seed = 1; seed < sweep_for(problem, 200); seed++) {
        Run *run = play(read_slice(problem, generated(problem, (Sizing)(seed % 2), seed)));
        for (int step = 0; step <= run->last_step; step++) {
            run_seek(run, step);
            Message event = problem->narrate(run->input, run->state.bytes);
            assert_is_sentence(problem, "event", &event);
        }
    }
}

static void links_are_short_and_restore_the_input(void **state) {
    enum { ROOM_FOR_THE_ADDRESS = 500 };
    const Problem *problem = *state;
    for (uint32_t seed = 0; seed < sweep_for(problem, 1000); seed++) {
        static char link_buffer[LINK_MAX_BYTES];
        static char text_buffer[RECORD_MAX_TEXT_BYTES];
        Text address = text_over(link_buffer, sizeof link_buffer);
        Text text = text_over(text_buffer, sizeof text_buffer);
        const Reading *reading = read_generated(problem, seed);
        char title[LINK_TITLE_BYTES];
        Text longest = text_over(title, sizeof title);
        Random random = random_from_seed(seed);
        for (int count = 0; count < LINK_MAX_TITLE_CHARACTERS; count++) {
            text_add_code_point(&longest, (uint32_t)random_between(&random, 0x20000, 0x2FFFF));
        }
        link_write(&(LinkRequest){.base = slice_of(""),
                                  .problem_id = problem->id,
                                  .record = &reading->record,
                                  .step = (int)seed,
                                  .title = slice_of(title)},
                   &address);
        // A longer input's link may come with a warning.
        if (reading->source.length < 3000) {
            assert_in_range(address.length, 1, LINK_SAFE_LENGTH - ROOM_FOR_THE_ADDRESS);
        }

        Link link = link_read(slice_of(address.data), &text);
        assert_int_equal(link.status, LINK_INPUT);
        assert_true(slice_equals(link.problem_id, problem->id));
        assert_int_equal(link.step, seed);
        assert_string_equal(link.title, title);
        assert_string_equal(text.data, generated(problem, sizing_for(seed), seed).data);
    }
}

// Whatever one edit does to a valid input, the user gets an answer or an error with a place.
static void explains_any_damaged_input(void **state) {
    static const char characters[] = "0123456789  \n\n-DLx";
    const Problem *problem = *state;
    for (uint32_t seed = 0; seed < sweep_for(problem, 4000); seed++) {
        Random random = random_from_seed(seed);
        Slice text = generated(problem, (Sizing)(seed % 2), seed);
        size_t cut = (size_t)random_between(&random, 0, (int)text.length - 1);
        char buffer[4096];
        Text damaged = text_over(buffer, sizeof buffer);
        text_add_bytes(&damaged, text.data, cut);
        if (random_chance(&random, 90)) {
            text_add_char(&damaged, characters[random_between(&random, 0, sizeof characters - 2)]);
            text_add(&damaged, text.data + cut + random_between(&random, 0, 1));
        }
        const Reading *reading = read_slice(problem, slice_of(damaged.data));
        assert_notes_are_sentences(reading);
        if (reading->outcome != OUTCOME_UNREADABLE) {
            assert_true(play(reading)->last_step >= 0);
        }
        for (int index = 0; index < reading->notes.count; index++) {
            if (reading->notes.list[index].span.line == 0) {
                fail_msg("%s has no place in\n%s", note_summary(reading), damaged.data);
            }
        }
    }
}

int main(void) {
    int failures = 0;
    for (int index = 0; index < all_problems().count; index++) {
        Problem *problem = (Problem *)all_problems().list[index];
        const struct CMUnitTest tests[] = {
            cmocka_unit_test_prestate(solves_the_shared_cases, problem),
            cmocka_unit_test_prestate(agrees_with_the_naive_solver, problem),
            cmocka_unit_test_prestate(generates_valid_canonical_text, problem),
            cmocka_unit_test_prestate(seeking_equals_playing_straight_through, problem),
            cmocka_unit_test_prestate(narrates_every_step_in_both_languages, problem),
            cmocka_unit_test_prestate(links_are_short_and_restore_the_input, problem),
            cmocka_unit_test_prestate(explains_any_damaged_input, problem),
        };
        print_message("Problem %s\n", problem->id);
        failures += cmocka_run_group_tests_name(problem->name, tests, NULL, NULL);
    }
    return failures;
}
