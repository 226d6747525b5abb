#include "free/problem.h"

#include "free/generate.h"
#include "free/tally.h"

#include <string.h>

// The search for one input that meets the format.
enum { MOST_SEEDS = 40, MOST_WORK = 150000 };

static void drop_format(FreeProblem *free) {
    memset(&free->parsed, 0, sizeof free->parsed);
    free->parsed.is_ready = true;
    free->guarantees.count = 0;
    free->parsed.format.guarantees = &free->guarantees;
}

static Slice plain_text(const FreeProblem *free) {
    return (Slice){free->notation.plain, (size_t)free->notation.length};
}

static bool refuse(FreeProblem *free, Slice found, Message message) {
    FormatFault *fault = &free->fault;
    Cursor cursor = cursor_at_start(&free->notation);
    cursor_move_to(&cursor, (int)(found.data - free->notation.plain));
    fault->span = (Span){cursor.offset, (int)found.length, cursor.line, cursor.column};
    Text quoted = text_over(fault->found, sizeof fault->found);
    source_quote(&free->notation, fault->span, &quoted);
    fault->message = message;
    message_add(&fault->message, (Slot)WORDS("found", fault->found));
    message_add(&fault->message, (Slot)NUMBER("length", (int)found.length));
    drop_format(free);
    return false;
}

static Slice line_numbered(const FreeProblem *free, int number) {
    Slice rest = plain_text(free);
    Slice line = slice_cut(&rest, '\n');
    while (--number > 0) {
        line = slice_cut(&rest, '\n');
    }
    Slice first = next_token(&(Slice){line.data, line.length});
    slice_take(&line, (size_t)(first.data - line.data));
    return line;
}

// Fields are declared in order, each as a word with a colon, which no guarantee needs.
static Slice declaration_of(const FreeProblem *free, const Field *field) {
    int left = field->index;
    for (Slice rest = plain_text(free); rest.length > 0;) {
        Slice line = slice_cut(&rest, '\n');
        for (Slice word; (word = next_token(&line)).length > 0;) {
            if (word.length > 1 && memcmp(word.data, "//", 2) == 0) {
                break;
            }
            if (memchr(word.data + 1, ':', word.length - 1) && left-- == 0) {
                return word;
            }
        }
    }
    return line_numbered(free, 1);
}

// "2~100", "2-100" and "1,2,3" all parse, but not as what they mean.
static bool is_misspelt_range(const Field *field) {
    const char *word = field->choices[0].word;
    if (!word) {
        return field->accepted.min.term != NULL;
    }
    const char *sign = is_digit(word[word[0] == '-']) ? strpbrk(word + 1, "-~,") : NULL;
    return field->choice_count == 1 && sign && sign[1] != '\0';
}

// Also counts the lines that hold no value. Returns the line that has the most.
static const FormatLine *count_most_values(const Format *format, double *total) {
    const FormatLine *longest = format->lines;
    double most = *total = 0;
    for (const FormatLine *line = format->lines; line < format->lines + format->line_count;
         line++) {
        const Expression counts[] = {first_of_group(line)->groups, line->lines, line->times};
        double values = line->field_count;
        for (int index = 0; index < COUNT_OF(counts); index++) {
            values *= larger(expression_bounds(format, counts[index], false).max, 1);
        }
        *total += values;
        longest = values > most ? line : longest;
        most = values > most ? values : most;
    }
    return longest;
}

static bool can_be_met(FreeProblem *free, Reading *reading) {
    static const Sizing sizings[] = {SIZING_TINY, SIZING_MID, SIZING_TINY, SIZING_LOPSIDED};
    static Text input;
    Obstacle obstacle = {0};
    int64_t work = 0;
    for (uint32_t seed = 0; seed < MOST_SEEDS && work < MOST_WORK; seed++) {
        Random random = random_from_seed(seed);
        Wanted wanted = {sizings[seed % COUNT_OF(sizings)], NO_BOUNDARY};
        if (generate_guaranteed(&free->parsed.format, wanted, &random, &input, &obstacle) &&
            read_canonical(reading, &free->problem, text_slice(&input))) {
            return true;
        }
        work += obstacle.work;
    }
    if (obstacle.guarantee) {
        return refuse(free, line_numbered(free, obstacle.guarantee->line_number),
                      PLAIN_MESSAGE("cannot_be_met"));
    }
    const Field *field = obstacle.field ? obstacle.field : free->parsed.format.fields;
    return refuse(free, declaration_of(free, field),
                  PLAIN_MESSAGE(obstacle.field ? "no_value" : "no_input"));
}

bool free_problem_open(FreeProblem *free, Slice notation, Reading *reading) {
    free->problem = (Problem){
        .id = "", .name = "", .parsed = &free->parsed, .checks = {.input = check_guarantees}};
    free->fault = (FormatFault){0};
    drop_format(free);
    // No character takes more than four bytes, so a text that is cut here is still too long.
    source_decode(&free->notation, slice_take(&notation, 4 * FORMAT_MAX_BYTES + 4));
    for (int at = 0; at < free->notation.length; at++) {
        char *character = &free->notation.plain[at];
        *character = (char)(*character == PLAIN_INVISIBLE ? ' ' : *character);
    }
    Slice text = plain_text(free);
    if (text.length <= FORMAT_MAX_BYTES &&
        next_token(&(Slice){text.data, text.length}).length == 0) {
        return true;
    }
    Format *format = &free->parsed.format;
    NotationFault fault = notation_parse_guaranteed(format, &free->guarantees, text);
    // It may be the cause of a later fault.
    for (const Field *field = format->fields; field < format->fields + format->field_count;
         field++) {
        if (field->choice_count > 0 && is_misspelt_range(field)) {
            return refuse(free, declaration_of(free, field), PLAIN_MESSAGE("range_needs_dots"));
        }
    }
    if (fault.id) {
        return refuse(free, fault.found, PLAIN_MESSAGE(fault.id));
    }
    double values = 0;
    const FormatLine *longest = count_most_values(format, &values);
    free->parsed.largest = format_largest(format);
    if (values > FREE_MAX_VALUES || free->parsed.largest.bytes > FREE_MAX_BYTES) {
        return refuse(free, declaration_of(free, longest->fields),
                      MESSAGE("huge", NUMBER("values", FREE_MAX_VALUES),
                              NUMBER("megabytes", FREE_MAX_BYTES >> 20)));
    }
    return can_be_met(free, reading);
}
