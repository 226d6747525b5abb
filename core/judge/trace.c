#include "judge/trace.h"

#include "judge/verdict.h"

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

static bool take_number(Slice *line, int *number) {
    Slice token = next_token(line);
    size_t signs = token.length > 0 && token.data[0] == '-';
    uint32_t magnitude = 0;
    bool is_number = slice_to_number((Slice){token.data + signs, token.length - signs},
                                     INT32_MAX / 2, &magnitude);
    *number = signs ? -(int)magnitude : (int)magnitude;
    return is_number;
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
            lines->has_line = take_number(&line, &lines->values[field]);
            lines->values[field] +=
                is_position(lines->trace->fields[field]) * lines->position_shift;
        }
        lines->values[0] += lines->step_shift;
    }
}

static Divergence follow(Lines lines, const Problem *problem, const Input *input, Memory *memory) {
    Divergence found = {.trace = lines.trace};
    next_line(&lines);
    if (!lines.has_line) {
        return found;
    }
    State *state = run_start(problem, input, memory);
    int counted = 0;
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
        if (is_printed ? demand != TRACE_UNCHECKED &&
                             memcmp(found.actual, found.expected, sizeof found.actual) != 0
                       : demand == TRACE_DUE) {
            found.kind = is_printed ? DIVERGENCE_DIFFERS : DIVERGENCE_MISSING;
            return found;
        }
    }
    while (lines.has_line && lines.values[0] <= counted) {
        next_line(&lines);
    }
    found.kind = lines.has_line ? DIVERGENCE_GOES_ON : DIVERGENCE_NONE;
    return found;
}

static int steps_agreed(Divergence divergence) {
    return divergence.step + (divergence.kind == DIVERGENCE_GOES_ON) +
           2 * (divergence.kind == DIVERGENCE_NONE);
}

Divergence trace_compare(const Judging *judging, const Input *input, Slice errors, Memory *memory) {
    static const int position_shifts[] = {0, 1, -1};
    Divergence best = {0};
    for (int way = 0; judging->trace.values && way < 2 * COUNT_OF(position_shifts); way++) {
        Lines lines = {&judging->trace, errors, .step_shift = way / COUNT_OF(position_shifts),
                       .position_shift = position_shifts[way % COUNT_OF(position_shifts)]};
        Divergence found = follow(lines, judging->problem, input, memory);
        if (found.kind == DIVERGENCE_UNTRACED) {
            break;
        }
        best = way == 0 || steps_agreed(found) > steps_agreed(best) ? found : best;
    }
    bool may_be_cut = best.kind == DIVERGENCE_MISSING && errors.length > LONGEST_WHOLE_ERRORS;
    return may_be_cut ? (Divergence){0} : best;
}

static const char *const KINDS[] = {"untraced", "none", "differs", "missing", "goes_on"};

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
    json_string(json, "kind", KINDS[divergence->kind]);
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
