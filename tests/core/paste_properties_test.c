// What holds for every problem, whatever is done to a valid input on its way to the reader.
#include "support.h"

#define ONE_OF(random, choices) (choices)[random_between((random), 0, COUNT_OF(choices) - 1)]

enum { BUFFER_BYTES = 256 * 1024 };

static const char *const TITLES[] = {
    "",
    "예제 입력 2 복사\n",
    "Input:\n",
    "반례 3개 올립니다 (2026/01/05)\n\n",
    "```txt\n",
    "/*\n",
    "\"\"\"\n",
    "## Test case #4\n",
    "<입력>\n",
    "-----\n",
    "\xEF\xBB\xBF",
    "왜 틀렸는지 모르겠어요 ㅠㅠ 3시간째\n",
};
static const char *const ENDINGS[] = {"",     "```\n",
                                      "*/\n", "\n2번째 줄이 핵심입니다.\n",
                                      "\n\n", "=====\nThanks for 2 days of help!\n"};
static const char *const PREFIXES[] = {"",    "",   "// ", "//",  "# ",
                                       " * ", "> ", "\t",  "-- ", "\u200B"};
static const char *const SPACES[] = {" ", " ", "  ", "\t", "\u00A0", "\u3000", " \u200B", "\u2003"};
static const char *const BREAKS[] = {"\n",   "\n",         "\r\n",   "\r",         " \n",
                                     "\n\n", "\n\u00A0\n", "\u2028", " // memo\n", " "};

static void add_decorated(Text *out, Slice clean, Random *random) {
    const char *prefix = ONE_OF(random, PREFIXES);
    const char *space = ONE_OF(random, SPACES);
    const char *line_break = ONE_OF(random, BREAKS);
    bool is_wide = random_chance(random, 15);
    bool is_lower = random_chance(random, 30);
    text_add(out, ONE_OF(random, TITLES));
    text_add(out, prefix);
    for (size_t at = 0; at + 1 < clean.length; at++) {
        char character = clean.data[at];
        if (character == '\n') {
            text_add(out, line_break);
            text_add(out, strcmp(line_break, " ") == 0 ? "" : prefix);
        } else if (character == ' ') {
            text_add(out, space);
        } else {
            uint32_t code = (uint32_t)(is_lower && character >= 'A' ? character | 0x20 : character);
            text_add_code_point(out, is_wide ? code + 0xFEE0 : code);
            text_add(out, random_chance(random, 2) ? "\u200D" : "");
        }
    }
    text_add_char(out, '\n');
    text_add(out, ONE_OF(random, ENDINGS));
}

static const char *tidy_text(const Reading *reading) {
    static char buffer[RECORD_MAX_TEXT_BYTES];
    Text tidy = text_over(buffer, sizeof buffer);
    record_write(&reading->record, &tidy);
    return tidy.data;
}

static Slice clean_input(const Problem *problem, uint32_t seed) {
    return generated(problem, seed % 50 == 0 ? SIZING_MAX : (Sizing)(seed % 2), seed);
}

static void decorating_never_changes_what_is_read(void **state) {
    const Problem *problem = *state;
    for (uint32_t seed = 0; seed < sweep_for(problem, 900); seed++) {
        static char buffer[BUFFER_BYTES];
        Text text = text_over(buffer, sizeof buffer);
        Random random = random_from_seed(seed);
        Slice clean = clean_input(problem, seed);
        char answer[RUN_MAX_ANSWER_BYTES];
        snprintf(answer, sizeof answer, "%s", play(read_slice(problem, clean))->answer);
        add_decorated(&text, clean, &random);
        bool posts_answer = answer[0] && random_chance(&random, 30);
        if (posts_answer) {
            text_add(&text, seed % 2 ? "예제 출력 1\n" : "Answer:\n");
            text_add(&text, answer);
        }
        const Reading *reading = read_slice(problem, slice_of(text.data));
        if (reading->outcome != OUTCOME_VALID || strcmp(tidy_text(reading), clean.data) != 0 ||
            posts_answer != (strstr(note_summary(reading), "agree") != NULL)) {
            fail_msg("seed %u: %s\n%s", seed, note_summary(reading), text.data);
        }
        assert_string_equal(play(reading)->answer, answer);
    }
}

// The only silent case allowed is a text that is now, letter for letter, another valid input.
static void assert_noticed(const Problem *problem, const Text *text) {
    const Reading *reading = read_slice(problem, slice_of(text->data));
    if (reading->notes.count == 0 && strcmp(tidy_text(reading), text->data) != 0) {
        fail_msg("passed over in silence:\n%s", text->data);
    }
}

static void losing_or_gaining_a_line_is_never_silent(void **state) {
    const Problem *problem = *state;
    int changes = 0;
    int refusals = 0;
    for (uint32_t seed = 1; seed < sweep_for(problem, 90); seed++) {
        Random random = random_from_seed(seed);
        Slice clean = generated(problem, (Sizing)(seed % 2), seed);
        for (Slice rest = clean; rest.length > 0;) {
            size_t before = (size_t)(rest.data - clean.data);
            Slice line = slice_cut(&rest, '\n');
            // Deleted, doubled, and followed by a line of random numbers.
            for (int copies = 0; copies <= 2; copies++, changes++) {
                char buffer[4096];
                Text text = text_over(buffer, sizeof buffer);
                text_add_bytes(&text, clean.data, before);
                for (int copy = 0; copy < copies; copy++) {
                    text_add_bytes(&text, line.data, line.length + 1);
                }
                if (copies == 1) {
                    int numbers[4];
                    for (int index = 0; index < COUNT_OF(numbers); index++) {
                        numbers[index] = random_between(&random, 0, 9);
                    }
                    text_add_line(&text, numbers, random_between(&random, 1, COUNT_OF(numbers)));
                }
                text_add_bytes(&text, rest.data, rest.length);
                assert_noticed(problem, &text);
                // A lone number that is added at the end may happen to be the answer.
                const Reading *reading = read_slice(problem, slice_of(buffer));
                refusals += reading->outcome == OUTCOME_UNREADABLE ||
                            strstr(note_summary(reading), "posted_agrees");
            }
        }
    }
    assert_true(refusals * 100 >= changes * 99);
}

int main(void) {
    int failures = 0;
    Problems problems = all_problems();
    for (int index = 0; index < problems.count; index++) {
        void *problem = (void *)problems.list[index];
        const struct CMUnitTest tests[] = {
            cmocka_unit_test_prestate(decorating_never_changes_what_is_read, problem),
            cmocka_unit_test_prestate(losing_or_gaining_a_line_is_never_silent, problem),
        };
        failures += cmocka_run_group_tests_name(problems.list[index]->name, tests, NULL, NULL);
    }
    return failures;
}
