#include "free/samples.h"

#include "engine/paste/labels.h"

static const uint16_t *const BUTTON_WORDS[] = {u"복사", u"copy", NULL};
static const uint16_t *const CLOSING_WORDS[] = {u"note",   u"notes",       u"hint",        u"hints",
                                                u"source", u"explanation", u"constraints", NULL};

typedef enum { LINE_DATA, LINE_BLANK, LINE_SKIPPED, LINE_PROSE, LINE_INPUT, LINE_OUTPUT } LineKind;

static void add_line(Stretch line, Text *out) {
    const Source *source = line.source;
    for (int at = line.begin; at < line.end; at++) {
        if (source->plain[at] == PLAIN_FOREIGN) {
            int from = at > line.begin && source->plain[at - 1] == PLAIN_INVISIBLE ? at - 1 : at;
            add_printable(source->units + from, at + 1 - from, 1, out);
        } else if (source->plain[at] != PLAIN_INVISIBLE) {
            text_add_char(out, source->plain[at]);
        }
    }
    text_add_char(out, '\n');
}

static void drop_last_blank_lines(Text *text) {
    while (text->length > 1 && text->data[text->length - 2] == '\n') {
        text->data[--text->length] = '\0';
    }
}

// Unlike stretch_take_line, it keeps the spaces at the front, which may be cells.
static Stretch take_line(Stretch *rest) {
    Stretch line = {rest->source, rest->begin, rest->begin, NULL};
    while (line.end < rest->end && rest->source->plain[line.end] != '\n') {
        line.end++;
    }
    rest->begin = line.end + 1;
    while (line.end > line.begin && is_blank(rest->source->plain[line.end - 1])) {
        line.end--;
    }
    return line;
}

static void tidy(Stretch rest, Text *out) {
    text_clear(out);
    while (!stretch_is_empty(rest)) {
        Stretch line = take_line(&rest);
        if (out->length > 0 || !stretch_is_empty(line)) {
            add_line(line, out);
        }
    }
    drop_last_blank_lines(out);
}

static Stretch decoded(Slice text) {
    static Source source;
    source_decode(&source, text);
    return whole_source(&source, NULL);
}

void tidy_sample(Slice text, Text *out) {
    tidy(decoded(text), out);
}

static int count_lower_case_words(Stretch line) {
    const char *plain = line.source->plain;
    int count = 0;
    for (int at = line.begin; at + 2 < line.end; at++) {
        count += plain[at] == ' ' && within(plain[at + 1], RANGE('a', 'z')) &&
                 within(plain[at + 2], RANGE('a', 'z'));
    }
    return count;
}

// "Case #1: 5" is an answer, and no title.
static bool has_value_after_colon(Stretch line) {
    for (int at = line.begin; at + 1 < line.end; at++) {
        if (line.source->plain[at] == ':') {
            Stretch after = stretch_part(&line, at + 1, line.end);
            return !stretch_mentions(&after, BUTTON_WORDS) && !stretch_has(&after, '*');
        }
    }
    return false;
}

static LineKind kind_of(Stretch line) {
    enum { WORDS_IN_A_SENTENCE = 4, LONGEST_HEADING = 16 };
    line = stretch_trimmed(line);
    if (stretch_is_empty(line)) {
        return LINE_BLANK;
    }
    Label label = has_value_after_colon(line) ? LABEL_NONE : label_of(line);
    if (label != LABEL_NONE && !stretch_has_at(&line, line.end - 1, ".")) {
        return label == LABEL_INPUT || label == LABEL_EXAMPLE ? LINE_INPUT
               : label == LABEL_WRONG_OUTPUT                  ? LINE_PROSE
                                                              : LINE_OUTPUT;
    }
    bool is_heading = line.end - line.begin <= LONGEST_HEADING;
    if (stretch_has_at(&line, line.begin, "```") ||
        (is_heading && stretch_mentions(&line, BUTTON_WORDS))) {
        return LINE_SKIPPED;
    }
    return stretch_has(&line, PLAIN_FOREIGN) ||
                   count_lower_case_words(line) >= WORDS_IN_A_SENTENCE ||
                   (is_heading && stretch_mentions(&line, CLOSING_WORDS))
               ? LINE_PROSE
               : LINE_DATA;
}

typedef struct {
    Samples *samples;
    LineKind section; // LINE_INPUT or LINE_OUTPUT, or LINE_PROSE where nothing is kept
    Sample *sample;   // NULL until the section's input has begun
} Splitter;

static void begin_sample(Splitter *splitter) {
    Samples *samples = splitter->samples;
    if (samples->count == SAMPLES_MAX) {
        samples->left_out++;
        splitter->section = LINE_PROSE;
        return;
    }
    splitter->sample = &samples->list[samples->count++];
    text_clear(&splitter->sample->input);
    text_clear(&splitter->sample->output);
}

static void take(Splitter *splitter, Stretch line, LineKind kind) {
    Sample *sample = splitter->sample;
    if (kind == LINE_INPUT) {
        *splitter = (Splitter){splitter->samples, LINE_INPUT, NULL};
    } else if (kind == LINE_OUTPUT) {
        splitter->section = sample && sample->output.length == 0 ? LINE_OUTPUT : LINE_PROSE;
    } else if (kind == LINE_PROSE) {
        // An answer may itself be a Korean word.
        if (splitter->section == LINE_OUTPUT && sample->output.length == 0 &&
            !stretch_has(&line, ' ')) {
            add_line(line, &sample->output);
        }
        splitter->section = LINE_PROSE;
    } else if (kind == LINE_DATA && splitter->section == LINE_INPUT && !sample) {
        begin_sample(splitter);
    }
    if (splitter->sample && splitter->section != LINE_PROSE && kind <= LINE_BLANK) {
        Text *text =
            splitter->section == LINE_INPUT ? &splitter->sample->input : &splitter->sample->output;
        if (kind == LINE_DATA || text->length > 0) {
            add_line(line, text);
        }
    }
}

void split_samples(Slice text, Samples *samples) {
    Stretch whole = decoded(text);
    samples->count = samples->left_out = 0;
    samples->has_titles = false;
    Splitter splitter = {samples, LINE_INPUT, NULL};
    for (Stretch rest = whole; !stretch_is_empty(rest);) {
        Stretch line = take_line(&rest);
        LineKind kind = kind_of(line);
        // What stands before the first title is an input only if an output's title follows it.
        if (kind >= LINE_INPUT && !samples->has_titles) {
            samples->count = kind == LINE_INPUT ? 0 : samples->count;
            samples->has_titles = true;
        }
        take(&splitter, line, kind);
    }
    if (!samples->has_titles || samples->count == 0) {
        samples->has_titles = false;
        tidy(whole, &samples->list[0].input);
        text_clear(&samples->list[0].output);
        samples->count = samples->list[0].input.length > 0;
    }
    for (int index = 0; index < samples->count; index++) {
        drop_last_blank_lines(&samples->list[index].input);
        drop_last_blank_lines(&samples->list[index].output);
    }
}
