#include "engine/paste/split.h"

#include "engine/paste/attempt.h"
#include "engine/paste/code.h"
#include "engine/paste/groups.h"
#include "engine/paste/numbering.h"
#include "engine/paste/pieces.h"
#include "engine/paste/roles.h"

#include <string.h>

enum { SKIP_LINE_NUMBERS = 1, SKIP_CODE = 2, SKIP_TEST_COUNT = 4 };

typedef struct {
    unsigned skipped;
    bool fits; // there are not too many inputs
    int input_count;
    int test_count; // what the first line says, if it could be a count of test cases
    int score;      // the values that were read, twice over where lines and values are all in order
    bool is_clean;  // one input, with no error or warning
    bool keeps_lines; // each line of the format is one line of the text
} Split;

static Token lone_first_number(const Source *source) {
    Cursor cursor = cursor_at_start(source);
    Token first = cursor_next(&cursor);
    bool is_count = first.kind == TOKEN_NUMBER && cursor_peek(&cursor).starts_line &&
                    within(first.value, RANGE(1, READING_MAX_PIECES));
    return is_count ? first : (Token){.kind = TOKEN_END};
}

static void add_score(Reading *reading, Cursor data, Split *split) {
    bool by_lines = !attempt(reading, data, true, NOTHING_SUPPOSED).halted;
    if (!by_lines) {
        attempt(reading, data, false, NOTHING_SUPPOSED);
    }
    split->keeps_lines &= by_lines;
    bool is_read = !reading_has_error(reading);
    split->is_clean &= is_read && reading->notes.totals[SEVERITY_WARNING] == 0;
    // A few assignments may make a tiny input by chance.
    if (count_plain_lines(data, 1) > 0) {
        split->score += (by_lines + is_read) * reading->record.value_count;
    }
}

static Split split_without(Reading *reading, unsigned skipped) {
    Source *source = &reading->source;
    memset(source->roles, ROLE_DATA, (size_t)source->length);
    if (skipped & SKIP_LINE_NUMBERS) {
        mark_numbers_beside(source);
    }
    if (skipped & SKIP_CODE) {
        mark_code(source);
    }
    assign_roles(source, reading->problem);
    // A problem that counts its own tests is never given a second count.
    Token count = is_counted_groups(problem_format(reading->problem)) ? (Token){.kind = TOKEN_END}
                                                                      : lone_first_number(source);
    if (skipped & SKIP_TEST_COUNT) {
        memset(source->roles + count.span.offset, ROLE_TEST_COUNT, (size_t)count.span.length);
    }
    Split split = {.skipped = skipped, .fits = find_pieces(reading), .test_count = count.value};
    split.input_count = reading->piece_count;
    split.keeps_lines = true;
    split.is_clean = split.input_count == 1;
    for (int index = 0; split.fits && index < split.input_count; index++) {
        add_score(reading, reading->pieces[index].data, &split);
    }
    return split;
}

static bool count_fits_better(Split counted, Split best) {
    return counted.score > best.score && counted.input_count == counted.test_count &&
           (counted.is_clean || !best.is_clean || best.score == 0);
}

bool split_text(Reading *reading, const Problem *problem) {
    reading->problem = problem;
    Split best = split_without(reading, 0);
    Split last = best;
    bool starts_with_count = best.test_count > 0;
    if (!best.is_clean && has_numbers_beside(&reading->source)) {
        last = split_without(reading, SKIP_LINE_NUMBERS);
        best = last.score > best.score ? last : best;
    }
    // Even beside a clean input, a program's "answer = 0" is no posted answer.
    CodeFound code = find_code(&reading->source);
    if (code == CODE_PROGRAM || (code == CODE_ASSIGNMENTS && !best.is_clean)) {
        last = split_without(reading, best.skipped | SKIP_CODE);
        best = last.score > 0 && (last.score >= best.score || (last.is_clean && best.is_clean))
                   ? last
                   : best;
    }
    bool is_exact = best.is_clean && best.keeps_lines && best.score > 0;
    if (best.test_count > 0 && !is_exact) {
        last = split_without(reading, best.skipped | SKIP_TEST_COUNT);
        best = count_fits_better(last, best) ? last : best;
    }
    // A count of 1 and the lines below it may count up by chance.
    if (starts_with_count && (best.skipped & SKIP_LINE_NUMBERS)) {
        last = split_without(reading, (best.skipped & SKIP_CODE) | SKIP_TEST_COUNT);
        best = count_fits_better(last, best) ? last : best;
    }
    return last.skipped == best.skipped ? best.fits : split_without(reading, best.skipped).fits;
}
