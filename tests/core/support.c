#include "support.h"

#include "naive.h"

#include "hosts/cli/embedded.h"

#include <unistd.h>

static const char *const LANGUAGES[] = {"en", "ko"};

const Problem *problem_with_id(const char *id) {
    const Problem *problem = find_problem(slice_of(id));
    assert_non_null(problem);
    return problem;
}

const Reading *read_picked(const Problem *problem, Slice text, int pick) {
    static Reading reading;
    read_text(&reading, (ReadRequest){problem, all_problems(), pick}, text);
    return &reading;
}

const Reading *read_slice(const Problem *problem, Slice text) {
    return read_picked(problem, text, PICK_THE_ONLY_ONE);
}

const Reading *read_slashed(const char *id, const char *text) {
    char buffer[4096];
    Text lines = text_over(buffer, sizeof buffer);
    for (; *text; text++) {
        text_add_bytes(&lines, *text == '/' ? "\n" : text, 1);
    }
    return read_slice(problem_with_id(id), slice_of(lines.data));
}

Run *play(const Reading *reading) {
    static Run run;
    if (reading->outcome == OUTCOME_UNREADABLE) {
        fail_msg("unreadable: %s", note_summary(reading));
    }
    run_open(&run, reading->problem, reading->input.bytes);
    return &run;
}

Slice generated(const Problem *problem, Sizing sizing, uint32_t seed) {
    static char buffer[RECORD_MAX_TEXT_BYTES];
    Text text = text_over(buffer, sizeof buffer);
    generate_input(problem, sizing, seed, &text);
    return slice_of(text.data);
}

const char *naive_answer(const Problem *problem, Slice text) {
    static void (*const solvers[])(FILE * in, FILE * out) = {
#define PROBLEM(name) naive_##name,
#include "problems/list.h"
#undef PROBLEM
    };
    static char answer[RUN_MAX_ANSWER_BYTES];
    int place = 0;
    while (all_problems().list[place] != problem) {
        place++;
    }
    answer[0] = '\0';
    FILE *in = fmemopen((void *)text.data, text.length, "r");
    FILE *out = fmemopen(answer, sizeof answer, "w");
    solvers[place](in, out);
    fclose(in);
    fclose(out);
    return answer;
}

Slice file_contents(const char *path) {
    static char buffer[SOURCE_MAX_BYTES];
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    size_t length = fread(buffer, 1, sizeof buffer - 1, file);
    buffer[length] = '\0';
    fclose(file);
    return (Slice){buffer, length};
}

Phrases phrases_in(const Problem *problem, const char *language) {
    return (Phrases){.own = embedded_phrases(problem->name, language),
                     .common = embedded_phrases("common", language)};
}

const char *note_summary(const Reading *reading) {
    static char buffer[4096];
    Text summary = text_over(buffer, sizeof buffer);
    for (int index = 0; index < reading->notes.count; index++) {
        const Note *note = &reading->notes.list[index];
        char part[128];
        snprintf(part, sizeof part, "%s%d:%d %s", index > 0 ? ", " : "", note->span.line,
                 note->span.column, note->message.id);
        text_add(&summary, part);
    }
    return summary.data;
}

void assert_is_sentence(const Problem *problem, const char *group, const Message *message) {
    for (int index = 0; index < COUNT_OF(LANGUAGES); index++) {
        char buffer[PHRASES_MAX_SENTENCE_BYTES];
        Text sentence = text_over(buffer, sizeof buffer);
        phrase_write(phrases_in(problem, LANGUAGES[index]), group, message, &sentence);
        if (sentence.overflowed || strpbrk(sentence.data, "[]{}")) {
            fail_msg("%s in %s: %s", message->id, LANGUAGES[index], sentence.data);
        }
    }
}

void assert_notes_are_sentences(const Reading *reading) {
    for (int index = 0; index < reading->notes.count; index++) {
        Message message = reading->notes.list[index].message;
        message_add(&message, (Slot)WORDS("found", "0"));
        assert_is_sentence(reading->problem, "note", &message);
    }
}

void skip_without_shared_folder(void) {
    if (access(SHARED_FOLDER, F_OK) != 0) {
        print_message("skipped: " SHARED_FOLDER " is absent\n");
        skip();
    }
}

uint32_t sweep_size(uint32_t quick) {
    return getenv("SNAKEDICE_FULL") ? 10 * quick : quick;
}

bool is_swept_whole(const Problem *problem) {
    const Problem *const *list = all_problems().list;
    return problem == list[0] || problem == list[1] || problem == list[2];
}

uint32_t sweep_for(const Problem *problem, uint32_t quick) {
    if (is_swept_whole(problem)) {
        return sweep_size(quick);
    }
    return getenv("SNAKEDICE_FULL") ? quick : quick / 30;
}
