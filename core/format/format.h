// An input's format, as data. docs/notation.md describes the text that it is parsed from.
#ifndef SNAKEDICE_FORMAT_H
#define SNAKEDICE_FORMAT_H

#include "base/message.h"
#include "base/text.h"

// These limit the notation, and not the inputs that it describes. A longer one is an error.
enum {
    FORMAT_MAX_BYTES = 2048,
    FORMAT_MAX_LINES = 24,
    FORMAT_MAX_FIELDS = 48,
    FORMAT_MAX_TERMS = 256,
    FORMAT_MAX_CHOICES = 128,
    FORMAT_MAX_NUMBER = 1000000000
};

// A number, an earlier field, or an operation on two terms.
typedef struct Term {
    char operation; // one of + - * / ^, or TERM_NUMBER or TERM_FIELD
    int value;      // the number, or the field's index
    const struct Term *left;
    const struct Term *right;
} Term;

enum { TERM_NUMBER = 'n', TERM_FIELD = 'f' };

typedef struct {
    const Term *term; // NULL where the format has none
    const char *text; // as written
} Expression;

// One alternative of a field: a word, or a range of numbers.
typedef struct {
    const char *word;
    Expression min;
    Expression max;
} Choice;

typedef struct {
    int index;
    const char *symbol; // as in the statement: "N"
    const char *name;   // in the language files and the bindings: "rows"
    const char *domain; // its alternatives, as written
    const Choice *choices;
    int choice_count;
    int step;            // between its numbers
    Choice accepted;     // if given, the wider range in which a number still has one meaning
    const char *letters; // the words, if each is one capital, digit or sign
    bool is_size;        // a count or a bound depends on it
} Field;

typedef struct {
    const char *name;    // "apple"
    const char *list;    // "apples"
    const char *symbols; // "row col"
    const char *too_few; // the notes for a wrong count: "apples_too_few"
    const char *too_many;
    Expression lines; // how often the line comes
    Expression times; // how often its fields come on it
    bool is_packed;   // its values are single characters, with no spaces between them
    const Field *fields;
    int field_count;

    // If given, this and the following lines, `group_length` in all, come that often.
    Expression groups;
    int group_length;
    bool is_in_group;
} FormatLine;

// It points into itself, so it cannot be copied.
typedef struct {
    int first;           // the number of the first row and column
    const char *letters; // what an input may hold besides numbers
    int longest_word;    // 0 if it has none
    int line_count;
    int field_count;
    const struct Guarantees *guarantees; // of a problem that a user brings; else NULL
    FormatLine lines[FORMAT_MAX_LINES];
    Field fields[FORMAT_MAX_FIELDS];
    Choice choices[FORMAT_MAX_CHOICES];
    Term terms[FORMAT_MAX_TERMS];
    char strings[3 * FORMAT_MAX_BYTES];
} Format;

// Where a value stands in an input. An index is 0 where nothing repeats.
typedef struct {
    const FormatLine *line;
    const Field *field;
    int group;
    int row; // among the lines of its list
    int col; // among the repeats on its line
} Place;

// The latest value of each field, which counts and bounds are worked out from.
typedef struct {
    int of[FORMAT_MAX_FIELDS];
} FieldValues;

static inline bool field_is_word(const Field *field) {
    return field->choices[0].word != NULL;
}

static inline bool line_repeats(const FormatLine *line) {
    return line->lines.term || line->times.term;
}

// The line itself if it is in no group.
static inline const FormatLine *first_of_group(const FormatLine *line) {
    while (line->is_in_group && !line->groups.term) {
        line--;
    }
    return line;
}

static inline bool line_is_grid(const FormatLine *line) {
    return line->lines.term && line->times.term;
}

// An absent count is 1. Results stop at ±FORMAT_MAX_NUMBER.
int expression_value(Expression expression, const FieldValues *values);

// The field that the expression is, or that it is but for a number added or taken away. Else -1.
int expression_field(Expression expression);
int expression_shifted_field(Expression expression);
bool expression_mentions(Expression expression, const Field *field);

// From the field's least value to its greatest. Words are numbered from 0.
Range field_range(const Field *field, const FieldValues *values);
Range field_accepted_range(const Field *field, const FieldValues *values);

// Whether a number within the field's range is one of its alternatives, and on its step.
bool field_allows(const Field *field, int number, const FieldValues *values);

// The same over all inputs: the valid ones, or with `accepted` all that can be read.
Range expression_bounds(const Format *format, Expression expression, bool accepted);
Range field_bounds(const Format *format, const Field *field, bool accepted);

// Whether a count of lines, values or groups depends on it.
bool field_is_count(const Format *format, const Field *field);

// No valid input in canonical text is longer.
typedef struct {
    int64_t bytes;
    int64_t lines;
} FormatSize;

FormatSize format_largest(const Format *format);

// NULL if there is none.
const FormatLine *format_grid(const Format *format);
const Field *format_field(const Format *format, const char *name);
const FormatLine *line_of_field(const Format *format, const Field *field);

#endif
