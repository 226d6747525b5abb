#include "judge/trace.h"

#include <string.h>

// Hosts leave out the middle of error output that is longer.
enum { LONGEST_WHOLE_ERRORS = 256 * 1024 };

static int count_fields(const Trace *trace) {
    int count = 0;
    while (count < TRACE_MAX_FIELDS && trace->fields[count]) {
        count++;
    }
    return count;
}

static bool is_position(const char *field) {
    return strcmp(field, "row") == 0 || strcmp(field, "col") == 0;
}

// Students count steps and cells from 0 or from 1, whatever the statement does.
typedef struct {
    const Trace *trace;
    Slice rest;
    int step_shift;
    int position_shift;
    bool has_line;
    int values[TRACE_MAX_FIELDS];
} Lines;

static void next_line(Lines *lines) {
    for (lines->has_line = false; !lines->has_line && lines->rest.length > 0;) {
        Slice line = slice_cut(&lines->rest, '\n');
        lines->has_line = slice_equals(next_token(&line), "TRACE");
        for (int field = 0; lines->has_line && field < count_fields(lines->trace); field++) {
            lines->has_line = take_integer(&line, &lines->values[field]);
            lines->values[field] +=
                is_position(lines->trace->fields[field]) * lines->position_shift;
        }
        lines->values[0] += lines->step_shift;
    }
}

static bool is_checked(TraceDemand demand) {
    return demand == TRACE_DUE || demand == TRACE_OPTIONAL;
}

static Divergence follow(Lines lines, const Problem *problem, const Input *input, Memory *memory) {
    Divergence found = {.trace = lines.trace};
    next_line(&lines);
    State *state = run_start(problem, input, memory);
    int counted = 0;
    bool outlives = false;
    while (problem->step(input, state)) {
        found.step++;
        memset(found.expected, 0, sizeof found.expected);
        TraceDemand demand = lines.trace->values(input, state, found.expected + 1);
        if (demand == TRACE_UNCOUNTED) {
            continue;
        }
        found.expected[0] = ++counted;
        while (lines.has_line && lines.values[0] < counted) {
            next_line(&lines);
        }
        bool is_printed = lines.has_line && lines.values[0] == counted;
        memcpy(found.actual, lines.values, sizeof found.actual);
        if (is_printed ? is_checked(demand) &&
                             memcmp(found.actual, found.expected, sizeof found.actual) != 0
                       : demand == TRACE_DUE) {
            found.kind = is_printed ? DIVERGENCE_DIFFERS : DIVERGENCE_MISSING;
            return found;
        }
        outlives = is_printed && demand == TRACE_FINAL;
    }
    while (lines.has_line && lines.values[0] <= counted) {
        next_line(&lines);
    }
    found.kind = outlives ? DIVERGENCE_OUTLIVES : DIVERGENCE_NONE;
    found.kind = lines.has_line ? DIVERGENCE_GOES_ON : found.kind;
    return found;
}

static int steps_agreed(Divergence divergence) {
    bool reaches_end = divergence.kind == DIVERGENCE_NONE || divergence.kind == DIVERGENCE_OUTLIVES;
    return divergence.step + (divergence.kind == DIVERGENCE_GOES_ON) + 2 * reaches_end;
}

// How far the program's cell is from the right one, at the step where they differ.
static int64_t distance_between(Divergence divergence) {
    int64_t distance = 0;
    for (int field = 1; field < count_fields(divergence.trace); field++) {
        int64_t gap = (int64_t)divergence.actual[field] - divergence.expected[field];
        distance += is_position(divergence.trace->fields[field]) * (gap < 0 ? -gap : gap);
    }
    return distance;
}

static bool fits_better(Divergence found, Divergence best) {
    if (steps_agreed(found) != steps_agreed(best)) {
        return steps_agreed(found) > steps_agreed(best);
    }
    return found.kind == DIVERGENCE_DIFFERS && best.kind == DIVERGENCE_DIFFERS &&
           distance_between(found) < distance_between(best);
}

Divergence trace_compare(const Judging *judging, const Input *input, TracedRun run,
                         Memory *memory) {
    static const int position_shifts[] = {0, 1, -1};
    Lines first = {.trace = &judging->trace, .rest = run.errors};
    next_line(&first);
    bool expects_lines = run.prints_trace && run.verdict == VERDICT_WRONG_ANSWER;
    if (!judging->trace.values || !(first.has_line || expects_lines)) {
        return (Divergence){0};
    }
    Divergence best = {0};
    for (int way = 0; way < 2 * COUNT_OF(position_shifts); way++) {
        Lines lines = {&judging->trace, run.errors, .step_shift = way / COUNT_OF(position_shifts),
                       .position_shift = position_shifts[way % COUNT_OF(position_shifts)]};
        Divergence found = follow(lines, judging->problem, input, memory);
        best = way == 0 || fits_better(found, best) ? found : best;
    }
    // A right program may print its line before it finds that the run is over.
    if (best.kind == DIVERGENCE_OUTLIVES && run.verdict == VERDICT_ACCEPTED) {
        best.kind = DIVERGENCE_NONE;
    }
    bool may_be_cut = best.kind == DIVERGENCE_MISSING && run.errors.length > LONGEST_WHOLE_ERRORS;
    return may_be_cut || (!first.has_line && best.kind == DIVERGENCE_NONE) ? (Divergence){0} : best;
}

static const char *const KINDS[] = {"untraced", "none",    "differs",
                                    "missing",  "goes_on", "outlives"};

static void add_values(const Trace *trace, const int *values, Phrases phrases, Text *out) {
    for (int field = 1; field < count_fields(trace); field++) {
        text_add(out, field > 1 ? ", " : "");
        phrase_write(phrases, "traced",
                     &MESSAGE(trace->fields[field], NUMBER("value", values[field])), out);
    }
}

void divergence_write(const Divergence *divergence, Phrases phrases, Text *out) {
    char buffers[2][PHRASES_MAX_SENTENCE_BYTES / 4];
    Text expected = text_over(buffers[0], sizeof buffers[0]);
    Text actual = text_over(buffers[1], sizeof buffers[1]);
    add_values(divergence->trace, divergence->expected, phrases, &expected);
    add_values(divergence->trace, divergence->actual, phrases, &actual);
    phrase_write(phrases, "divergence",
                 &MESSAGE(KINDS[divergence->kind], NUMBER("step", divergence->step),
                          WORDS("expected", expected.data), WORDS("actual", actual.data)),
                 out);
}

static void report_values(const Trace *trace, const char *key, const int *values, Json *json) {
    json_begin_object(json, key);
    for (int field = 0; field < count_fields(trace); field++) {
        json_int(json, trace->fields[field], values[field]);
    }
    json_end_object(json);
}

void report_divergence(const Divergence *divergence, Phrases phrases, Json *json) {
    if (divergence->kind == DIVERGENCE_UNTRACED) {
        return;
    }
    char buffer[PHRASES_MAX_SENTENCE_BYTES];
    Text sentence = text_over(buffer, sizeof buffer);
    divergence_write(divergence, phrases, &sentence);
    json_begin_object(json, "divergence");
    bool outlives = divergence->kind == DIVERGENCE_OUTLIVES;
    json_string(json, "kind", KINDS[outlives ? DIVERGENCE_GOES_ON : divergence->kind]);
    json_int(json, "step", divergence->step);
    json_string(json, "text", sentence.data);
    if (divergence->kind == DIVERGENCE_DIFFERS || divergence->kind == DIVERGENCE_MISSING) {
        report_values(divergence->trace, "expected", divergence->expected, json);
    }
    if (divergence->kind != DIVERGENCE_NONE && divergence->kind != DIVERGENCE_MISSING &&
        divergence->actual[0] == divergence->expected[0]) {
        report_values(divergence->trace, "actual", divergence->actual, json);
    }
    json_end_object(json);
}

void trace_statement(const Judging *judging, Language language, Text *out) {
    static const struct {
        const char *opening;
        const char *placeholder;
        const char *middle;
        const char *joint;
        const char *closing;
    } forms[] = {
        [LANGUAGE_C] = {"fprintf(stderr, \"TRACE", " %d", "\\n\"", ", ", ");"},
        [LANGUAGE_CPP] = {"std::cerr << \"TRACE\"", "", "", " << ' ' << ",
                          " << '\\n'; // <iostream>"},
        [LANGUAGE_PYTHON] = {"print(\"TRACE\"", "", "", ", ", ", file=__import__(\"sys\").stderr)"},
        [LANGUAGE_JAVA] = {"System.err.println(\"TRACE\"", "", "", " + \" \" + ", ");"},
        [LANGUAGE_JAVASCRIPT] = {"console.error(\"TRACE\"", "", "", ", ", ");"},
        [LANGUAGE_OTHER] = {"TRACE", "", "", " ", ""},
    };
    const Trace *trace = &judging->trace;
    if (!trace->values) {
        return;
    }
    text_add(out, forms[language].opening);
    for (int field = 0; field < count_fields(trace); field++) {
        text_add(out, forms[language].placeholder);
    }
    text_add(out, forms[language].middle);
    for (int field = 0; field < count_fields(trace); field++) {
        text_add(out, forms[language].joint);
        text_add(out, trace->fields[field]);
    }
    text_add(out, forms[language].closing);
}
