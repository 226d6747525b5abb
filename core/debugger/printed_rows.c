#include "debugger/printed_rows.h"

#include <string.h>

static bool is_among(char character, const char *characters) {
    return character != '\0' && strchr(characters, character);
}

Slice without_blanks(Slice text) {
    while (text.length > 0 && (unsigned char)text.data[0] <= ' ') {
        slice_take(&text, 1);
    }
    while (text.length > 0 && (unsigned char)text.data[text.length - 1] <= ' ') {
        text.length--;
    }
    return text;
}

size_t printed_list_length(Slice text) {
    enum { LONGEST = 128 * 1024, DEEPEST = 4 };
    int open = 0;
    for (size_t at = 0; at < text.length && at < LONGEST && open <= DEEPEST; at++) {
        open += (text.data[at] == '[') - (text.data[at] == ']');
        if (open == 0) {
            return at > 0 ? at + 1 : 0;
        }
    }
    return 0;
}

static bool add_cell(PrintedRow *row, Slice cell) {
    if (cell.length >= 2 && is_among(cell.data[0], "'\"") &&
        cell.data[cell.length - 1] == cell.data[0]) {
        cell = (Slice){cell.data + 1, cell.length - 2};
    }
    if (row->count == PRINTED_MAX_SIDE) {
        return false;
    }
    row->cells[row->count++] = cell;
    return true;
}

// NumPy puts only spaces between its numbers.
static bool read_list(Slice inside, PrintedRow *row) {
    const char *separators = memchr(inside.data, ',', inside.length) ? "," : " \n";
    int open = 0;
    for (size_t start = 0, at = 0; at <= inside.length; at++) {
        if (at < inside.length && (open > 0 || !is_among(inside.data[at], separators))) {
            open += is_among(inside.data[at], "[({") - is_among(inside.data[at], "])}");
            continue;
        }
        Slice cell = without_blanks((Slice){inside.data + start, at - start});
        if (cell.length > 0 && !add_cell(row, cell)) {
            return false;
        }
        start = at + 1;
    }
    return true;
}

// Of a printable ASCII character or a symbol such as ■, or else 0.
static size_t symbol_length(Slice text) {
    if (text.length >= 3 && (unsigned char)text.data[0] == 0xe2) {
        return 3;
    }
    return within((unsigned char)text.data[0], RANGE('!', '~')) ? 1 : 0;
}

static bool is_cell(Slice token) {
    static const char *const words[] = {"True", "False", "true", "false", "None", "null", "inf"};
    for (int index = 0; index < COUNT_OF(words); index++) {
        if (slice_equals(token, words[index])) {
            return true;
        }
    }
    size_t digits = token.data[0] == '-';
    while (digits < token.length && within(token.data[digits], RANGE('0', '9'))) {
        digits++;
    }
    return digits == token.length ||
           (symbol_length(token) == token.length && !is_among(token.data[0], "=:"));
}

static bool read_spaced(Slice line, PrintedRow *row) {
    for (Slice word; (word = next_token(&line)).length > 0;) {
        while (word.length > 0) {
            Slice token = slice_cut(&word, ',');
            if (token.length > 0 && !slice_equals(token, "|") &&
                !(is_cell(token) && add_cell(row, token))) {
                return false;
            }
        }
    }
    return row->count > 1;
}

// A rule of dashes between two grids is no row.
static bool read_compact(Slice line, PrintedRow *row) {
    bool is_rule = true;
    while (line.length > 0) {
        size_t length = symbol_length(line);
        is_rule &= is_among(line.data[0], "-=~");
        if (length == 0 || is_among(line.data[0], ":,[]()") ||
            !add_cell(row, slice_take(&line, length))) {
            return false;
        }
    }
    return row->count > 1 && !is_rule;
}

void read_printed_row(Slice text, PrintedRow *row) {
    text = without_blanks(text);
    row->count = 0;
    if (text.length > 0 && printed_list_length(text) == text.length) {
        bool is_row = read_list((Slice){text.data + 1, text.length - 2}, row) && row->count > 0;
        row->style = is_row ? ROW_LIST : ROW_NONE;
    } else if (read_spaced(text, row)) {
        row->style = ROW_SPACED;
    } else {
        row->count = 0;
        row->style = read_compact(text, row) ? ROW_COMPACT : ROW_NONE;
    }
}
