#include "support.h"

#include "naive.h"

#include "hosts/cli/embedded.h"

#include <ctype.h>
#include <glob.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#ifndef SNAKEDICE_ONLY
#define SNAKEDICE_ONLY ""
#endif

static const char *const LANGUAGES[] = {"en", "ko"};

static const Problem *chosen;

const char *choose_problem(int argc, char **argv) {
    chosen = argc == 2 ? find_problem(slice_of(argv[1])) : NULL;
    if (!chosen) {
        fprintf(stderr, "Usage: %s ID, for a problem of this build\n", argv[0]);
        exit(2);
    }
    return chosen->id;
}

int give_problem(void **state) {
    *state = (void *)chosen;
    return 0;
}

static bool has_part(Slice list, char separator, Slice wanted) {
    while (list.length > 0) {
        Slice part = slice_cut(&list, separator);
        if (part.length == wanted.length && memcmp(part.data, wanted.data, part.length) == 0) {
            return true;
        }
    }
    return false;
}

bool is_left_out(const char *id) {
    Slice only = slice_of(SNAKEDICE_ONLY);
    if (only.length == 0 || has_part(only, ',', slice_of(id))) {
        return false;
    }
    print_message("skipped: SNAKEDICE_ONLY leaves out %s\n", id);
    return true;
}

const Problem *problem_with_id(const char *id) {
    if (is_left_out(id)) {
        skip();
    }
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

Slice unslashed(const char *text) {
    static char buffer[4096];
    Text lines = text_over(buffer, sizeof buffer);
    for (; *text; text++) {
        text_add_bytes(&lines, *text == '/' ? "\n" : text, 1);
    }
    return text_slice(&lines);
}

const Reading *read_slashed(const char *id, const char *text) {
    return read_slice(problem_with_id(id), unslashed(text));
}

const char *slashed(const char *text) {
    static Text out;
    text_clear(&out);
    for (Slice rest = slice_of(text); rest.length > 0;) {
        Slice line = slice_cut(&rest, '\n');
        text_add_bytes(&out, line.data, line.length);
        text_add(&out, rest.length > 0 ? "/" : "");
    }
    return out.data;
}

const Reading *read_valid(const Problem *problem, Slice text) {
    static Reading reading;
    if (!read_canonical(&reading, problem, text)) {
        fail_msg("not valid: %s\n%.2000s", note_summary(&reading), text.data);
    }
    return &reading;
}

const char *tidy_text(const Reading *reading) {
    static Text tidy;
    text_clear(&tidy);
    record_write(&reading->record, &tidy);
    return tidy.data;
}

const char *answer_of(const Reading *reading) {
    static Memory state;
    static Text answer;
    assert_int_not_equal(reading->outcome, OUTCOME_UNREADABLE);
    run_to_answer(reading->problem, reading->input, &state, &answer);
    return answer.data;
}

Run *play(const Reading *reading) {
    static Run run;
    if (reading->outcome == OUTCOME_UNREADABLE) {
        fail_msg("unreadable: %s", note_summary(reading));
    }
    run_open(&run, reading->problem, reading->input);
    return &run;
}

Slice generated(const Problem *problem, Sizing sizing, uint32_t seed) {
    static Text text;
    text_clear(&text);
    generate_input(problem, sizing, seed, &text);
    return slice_of(text.data);
}

const Reading *read_seed(const char *id, Sizing sizing, uint32_t seed) {
    return read_valid(problem_with_id(id), generated(problem_with_id(id), sizing, seed));
}

const char *naive_answer(const Problem *problem, Slice text) {
    static void (*const solvers[])(FILE * in, FILE * out) = {
#define PROBLEM(name) naive_##name,
#include "problem_list.h"
#undef PROBLEM
    };
    static char *answer;
    static size_t length;
    int place = 0;
    while (all_problems().list[place] != problem) {
        place++;
    }
    free(answer);
    FILE *in = fmemopen((void *)text.data, text.length, "r");
    FILE *out = open_memstream(&answer, &length);
    solvers[place](in, out);
    fclose(in);
    fclose(out);
    return answer;
}

static Slice read_to_end(FILE *file, Text *text) {
    assert_non_null(file);
    text_clear(text);
    while (!feof(file) && !ferror(file)) {
        char block[4096];
        text_add_bytes(text, block, fread(block, 1, sizeof block, file));
    }
    fclose(file);
    return text_slice(text);
}

Slice file_contents(const char *path) {
    static Text text;
    return read_to_end(fopen(path, "rb"), &text);
}

Slice replaced(Slice text, Span span, const char *replacement) {
    static Text out;
    text_set(&out, slice_take(&text, (size_t)span.offset));
    text_add(&out, replacement);
    slice_take(&text, (size_t)span.length);
    text_add_bytes(&out, text.data, text.length);
    return text_slice(&out);
}

bool is_excepted(const Problem *problem, const char *kind, const char *words) {
    char pattern[128];
    snprintf(pattern, sizeof pattern, "tests/problems/%s-*/exceptions.txt", problem->id);
    glob_t found;
    Slice rest =
        glob(pattern, 0, NULL, &found) == 0 ? file_contents(found.gl_pathv[0]) : (Slice){0};
    globfree(&found);
    bool applies = false;
    while (rest.length > 0 && !applies) {
        Slice line = slice_cut(&rest, '\n');
        applies = slice_equals(slice_cut(&line, ' '), kind) && line.length > 0;
        while (applies && line.length > 0) {
            applies = has_part(slice_of(words), ' ', slice_cut(&line, ' '));
        }
    }
    return applies;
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

// A missing phrase or slot is shown in brackets. After a letter they are an index, as in dp[i].
static bool has_placeholder(const char *text) {
    for (const char *bracket = text; (bracket = strchr(bracket, '[')); bracket++) {
        if (bracket == text || !isalpha((unsigned char)bracket[-1])) {
            return true;
        }
    }
    return strpbrk(text, "{}");
}

static void assert_is_whole(const Text *sentence, const char *id, const char *language) {
    if (sentence->overflowed || has_placeholder(sentence->data)) {
        fail_msg("%s in %s: %s", id, language, sentence->data);
    }
}

void assert_is_sentence(const Problem *problem, const char *group, const Message *message) {
    for (int index = 0; index < COUNT_OF(LANGUAGES); index++) {
        char buffer[PHRASES_MAX_SENTENCE_BYTES];
        Text sentence = text_over(buffer, sizeof buffer);
        phrase_write(phrases_in(problem, LANGUAGES[index]), group, message, &sentence);
        assert_is_whole(&sentence, message->id, LANGUAGES[index]);
    }
}

void assert_notes_are_sentences(const Reading *reading) {
    for (int place = 0; place < reading->notes.count; place++) {
        // With no span it quotes nothing, so any bracket is the phrase's.
        Note note = {.message = reading->notes.list[place].message};
        for (int index = 0; index < COUNT_OF(LANGUAGES); index++) {
            char buffer[PHRASES_MAX_SENTENCE_BYTES];
            Text sentence = text_over(buffer, sizeof buffer);
            report_note_text(reading, &note, phrases_in(reading->problem, LANGUAGES[index]),
                             &sentence);
            assert_is_whole(&sentence, note.message.id, LANGUAGES[index]);
        }
    }
}

void assert_ends(const char *id, const char *text, const char *answer, const char *event) {
    Run *run = play(read_slashed(id, text));
    assert_string_equal(run->answer.data, answer);
    assert_string_equal(run->problem->narrate(run->input, run->state).id, event);
}

int percent_of_seeds(bool (*holds)(uint32_t seed)) {
    int count = 0;
    for (uint32_t seed = 0; seed < 1000; seed++) {
        count += holds(seed);
    }
    print_message("%d%%\n", count / 10);
    return count / 10;
}

void skip_without_shared_folder(void) {
    if (access(SHARED_FOLDER, F_OK) != 0) {
        print_message("skipped: " SHARED_FOLDER " is absent\n");
        skip();
    }
}

void assert_is_fatal(void (*action)(const void *context), const void *context, const char *fault) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t child = fork();
    assert_int_not_equal(child, -1);
    if (child == 0) {
        dup2(ends[1], STDERR_FILENO);
        action(context);
        _exit(0);
    }
    close(ends[1]);
    static Text errors;
    Slice said = read_to_end(fdopen(ends[0], "r"), &errors);
    int status = 0;
    waitpid(child, &status, 0);
    if (!WIFSIGNALED(status) || WTERMSIG(status) != SIGABRT || !slice_contains(said, fault)) {
        fail_msg("expected \"%s\", but status %d came with \"%s\"", fault, status, said.data);
    }
}

bool is_full_run(void) {
    const char *setting = getenv("SNAKEDICE_FULL");
    return setting && *setting;
}

uint32_t sweep_size(uint32_t plain) {
    return is_full_run() ? 10 * plain : plain;
}
