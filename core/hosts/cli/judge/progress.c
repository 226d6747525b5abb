#include "hosts/cli/judge/progress.h"

#include "hosts/cli/output.h"

enum { BAR_CELLS = 20, CALLS_BETWEEN_DRAWINGS = 5 };

static int calls;

void progress_begin(void) {
    calls = 0;
}

void progress_show(const Call *call, const char *name, const Judge *judge) {
    if (++calls % CALLS_BETWEEN_DRAWINGS != 0 || !is_terminal(stderr)) {
        return;
    }
    char buffer[2 * PHRASES_MAX_SENTENCE_BYTES];
    Text line = text_over(buffer, sizeof buffer);
    int filled = judge ? judge_progress(judge) * BAR_CELLS / 1000 : 0;
    for (int cell = 0; cell < BAR_CELLS; cell++) {
        text_add(&line, cell < filled ? "█" : "░");
    }
    text_add_char(&line, ' ');
    Message stage = MESSAGE(judge ? judge_stage_name(judge) : "compile",
                            NUMBER("cases", judge ? judge->cases_run : 0));
    phrase_write(phrases_for(call, NULL), "stage", &stage, &line);
    text_add(&line, "  ");
    add_harmless(slice_of(name), &line);
    // Wrapping is turned off meanwhile, so that a narrow window keeps to one line.
    fprintf(stderr, "\033[?7l%s\033[K\033[?7h\r", line.data);
}

void progress_end(void) {
    if (calls >= CALLS_BETWEEN_DRAWINGS && is_terminal(stderr)) {
        fputs("\033[K", stderr);
    }
}
