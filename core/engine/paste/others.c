#include "engine/paste/others.h"

#include "engine/paste/attempt.h"
#include "engine/paste/split.h"

typedef enum { FIT_NONE, FIT_IN_ORDER, FIT_WITH_WARNING, FIT_VALID, FIT_IN_WORDS } Fit;

static bool has_long_words(const Problem *problem) {
    return problem_format(problem)->longest_word > 1;
}

// The offset of the first value that is no number, or -1.
static int first_word(Cursor data) {
    Token token = cursor_next(&data);
    while (token.kind == TOKEN_NUMBER) {
        token = cursor_next(&data);
    }
    return token.kind == TOKEN_END ? -1 : token.span.offset;
}

static bool is_long_and_bare(const Source *source) {
    enum { LONG_TEXT = 2000 };
    int at = 0;
    while (is_digit(source->plain[at]) || source->plain[at] == ' ' || source->plain[at] == '\n') {
        at++;
    }
    return at > LONG_TEXT && at == source->length;
}

// Cutting a long text anew for every problem would make typing stutter. So bare numbers are only
// cut for a problem whose input they start with.
static bool may_fit(Reading *reading, const Problem *problem) {
    Cursor all = cursor_at_start(&reading->source);
    all.roles = ~0U;
    reading->problem = problem;
    return !is_long_and_bare(&reading->source) || read_front(reading, &all, false);
}

static Fit fit_of(Reading *reading, const Problem *problem) {
    split_text(reading, problem);
    Cursor data = reading->pieces[0].data;
    bool by_lines = !attempt(reading, data, true, NOTHING_SUPPOSED).halted;
    if (!by_lines) {
        read_whole(reading, data);
    }
    int warnings = reading->notes.totals[SEVERITY_WARNING];
    if (reading_has_error(reading)) {
        return FIT_NONE;
    }
    if (warnings == 0 && has_long_words(problem) && first_word(data) >= 0) {
        return FIT_IN_WORDS;
    }
    if (warnings == 0) {
        return by_lines || is_free_form(data) ? FIT_VALID : FIT_IN_ORDER;
    }
    // Loose bounds and free layout together would let almost any numbers pass.
    return by_lines && warnings == 1 && reading->piece_count == 1 ? FIT_WITH_WARNING : FIT_NONE;
}

// One wrong value in lines of the right shape, one fault in a grid without spaces, or only the
// sides the wrong way round.
static bool is_one_typo(Reading *reading) {
    return notes_find(&reading->notes, "sides_swapped") ||
           (reading->notes.totals[SEVERITY_ERROR] == 1 &&
            (notes_find(&reading->notes, "read_by_digit") ||
             !attempt(reading, reading->pieces[0].data, true, NOTHING_SUPPOSED).halted));
}

// Among many problems, some take almost any numbers in order. That is no lead if the lines are the
// asked problem's, but for a count at most.
static Fit least_fit_to_tell(Reading *reading, bool is_unreadable) {
    if (!is_unreadable) {
        return FIT_VALID;
    }
    Cursor data = reading->pieces[0].data;
    bool has_own_lines =
        !attempt(reading, data, true, NOTHING_SUPPOSED).halted || blames_a_count(reading, data);
    return has_own_lines ? FIT_WITH_WARNING : FIT_IN_ORDER;
}

Others find_others(Reading *reading, Problems problems) {
    const Problem *asked = reading->problem;
    bool is_unreadable = reading_has_error(reading);
    bool may_be_foreign = is_unreadable && !is_one_typo(reading);
    Fit best = least_fit_to_tell(reading, is_unreadable);
    // The counts above "U+ F-" may be a whole input of a problem that leaves those words out.
    int word = has_long_words(asked) ? first_word(reading->pieces[0].data) : -1;
    // A short format can read the top of almost any input, by leaving out the rest.
    int least_values = is_unreadable ? 0 : reading->record.value_count;
    Others others = {0};
    for (int index = 0; index < problems.count; index++) {
        const Problem *problem = problems.list[index];
        if (problem == asked || !may_fit(reading, problem)) {
            continue;
        }
        Fit fit = fit_of(reading, problem);
        if (reading->record.value_count < least_values ||
            (word >= 0 && reading->source.roles[word] != ROLE_DATA)) {
            continue;
        }
        if (!problem->bindings) {
            if (fit >= best && reading->unloaded_count < READING_MAX_UNLOADED) {
                reading->unloaded[reading->unloaded_count++] = problem;
            }
            continue;
        }
        if (fit > best) {
            best = fit;
            others.count = 0;
        }
        if (fit == best && others.count < MOST_OTHERS) {
            others.list[others.count++] = problem;
        }
    }
    others.is_foreign = may_be_foreign && others.count > 0 && best > FIT_IN_ORDER;
    return others;
}

void note_others(Reading *reading, const Others *others) {
    Notes *notes = &reading->notes;
    Span span = cursor_peek(&reading->pieces[0].data).span;
    for (int index = 0; index < others->count; index++) {
        Note note = {others->is_foreign ? SEVERITY_ERROR : SEVERITY_INFO, span,
                     MESSAGE("other_problem", WORDS("problem", others->list[index]->id))};
        insert_note(notes, others->is_foreign ? index : notes->count, note);
    }
}
