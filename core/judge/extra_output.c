#include "judge/extra_output.h"

#include "judge/verdict.h"

enum { LEAST_RIGHT = 4, ENOUGH_OUTPUTS = 24 };

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static bool is_numeric(Slice token) {
    return token.length > 0 && is_digit(token.data[token.length - 1]);
}

static bool suits(char character, bool of_number) {
    return of_number ? is_digit(character) || character == '-'
                     : character >= 'a' && character <= 'z';
}

// The end of "answer=12" that could be a value like `model`.
static Slice without_prompt(Slice token, Slice model) {
    size_t start = token.length;
    while (start > 0 && suits(token.data[start - 1], is_numeric(model))) {
        start--;
    }
    return (Slice){token.data + start, token.length - start};
}

static bool looks_like_answer(Slice line, Slice expected) {
    Slice first_line = expected.length > 0 ? slice_cut(&expected, '\n') : slice_of("0");
    for (;;) {
        Slice model = next_token(&first_line);
        Slice token = next_token(&line);
        if (model.length == 0 || token.length == 0) {
            return model.length == token.length;
        }
        if (without_prompt(token, model).length < token.length ||
            (!is_numeric(model) && token.length != model.length)) {
            return false;
        }
    }
}

static void add_line(Text *out, Slice line) {
    text_add_bytes(out, line.data, line.length);
    text_add_char(out, '\n');
}

void answer_part_write(AnswerPart part, Slice expected, Slice output, Text *out) {
    text_clear(out);
    while (part == PART_LINES && output.length > 0) {
        Slice line = slice_cut(&output, '\n');
        if (looks_like_answer(line, expected)) {
            add_line(out, line);
        }
    }
    int wanted = count_tokens(expected);
    for (int extra = part == PART_END ? count_tokens(output) - wanted : 0; extra > 0; extra--) {
        next_token(&output);
    }
    Slice model = next_token(&expected);
    Slice token;
    for (int index = 0; index < wanted && (token = next_token(&output)).length > 0; index++) {
        Slice value = index == 0 ? without_prompt(token, model) : token;
        add_line(out, value.length > 0 ? value : token);
    }
}

const char *answer_part_name(AnswerPart part) {
    static const char *const names[] = {"whole", "end", "start", "lines"};
    return names[part];
}

OutputShape output_shape(Slice expected, Slice output) {
    static Text answer;
    OutputShape shape = {0};
    for (AnswerPart part = PART_END; part < PART_COUNT; part++) {
        answer_part_write(part, expected, output, &answer);
        shape.right_parts |= (unsigned)(first_difference(expected, text_slice(&answer)).index < 0)
                             << part;
    }
    for (Slice rest = output; rest.length > 0 && !shape.has_other_lines;) {
        Slice line = slice_cut(&rest, '\n');
        shape.has_other_lines = count_tokens(line) > 0 && !looks_like_answer(line, expected);
    }
    shape.has_more = shape.has_other_lines || count_tokens(output) > count_tokens(expected);
    return shape;
}

void extra_observe(ExtraTally *tally, Slice expected, OutputShape shape) {
    int length = count_tokens(expected);
    tally->has_long_answers |= length != 1;
    // Any output holds an empty answer.
    if (length == 0) {
        return;
    }
    tally->outputs++;
    for (AnswerPart part = PART_END; part < PART_COUNT; part++) {
        if (shape.right_parts >> part & 1) {
            if (tally->parts[part].right++ == 0) {
                tally->parts[part].first_answer = fingerprint(expected);
            }
            tally->parts[part].right_beside_other_lines += shape.has_other_lines;
            tally->parts[part].has_two_answers |=
                tally->parts[part].first_answer != fingerprint(expected);
        }
    }
}

bool extra_has_enough(const ExtraTally *tally) {
    return tally->outputs >= ENOUGH_OUTPUTS;
}

// Where an answer is a list, more values of its own kind are a mistake in the rules.
AnswerPart extra_conclude(const ExtraTally *tally) {
    AnswerPart best = PART_WHOLE;
    int most = larger(LEAST_RIGHT, (tally->outputs + 1) / 2) - 1;
    for (AnswerPart part = PART_END; part < PART_COUNT; part++) {
        int right = tally->has_long_answers ? tally->parts[part].right_beside_other_lines
                                            : tally->parts[part].right;
        // Only the rule of lines can notice that a list is too long.
        bool wins_tie = part == PART_LINES && tally->has_long_answers && best != PART_WHOLE;
        if (tally->parts[part].has_two_answers && right + wins_tie > most) {
            best = part;
            most = right;
        }
    }
    return best;
}

bool has_extra_space(Slice output) {
    static const char *const usual_gaps[] = {" ", "\n", " \n", "\r\n", " \r\n"};
    const char *start = output.data;
    const char *gap_start = start;
    for (Slice token; (token = next_token(&output)).length > 0;) {
        Slice gap = {gap_start, (size_t)(token.data - gap_start)};
        bool is_usual = gap.length == 0;
        for (int index = 0; gap_start != start && !is_usual && index < COUNT_OF(usual_gaps);
             index++) {
            is_usual = slice_equals(gap, usual_gaps[index]);
        }
        if (!is_usual) {
            return true;
        }
        gap_start = token.data + token.length;
    }
    return false;
}
