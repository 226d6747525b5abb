#include "free/observed.h"

// Comparing every pair of a longer list would take too long.
enum { MOST_COMPARED = 500 };

static void add_sentence(Text *out, const char *opening, const ObservedField *field, Slice value) {
    text_add(out, opening);
    text_add(out, " of ");
    text_add(out, field->name);
    text_add(out, " is ");
    text_add_bytes(out, value.data, value.length);
    text_add_char(out, '\n');
}

static bool is_on_border(const Sighted *at) {
    return at->row == 0 || at->col == 0 || at->row == at->rows - 1 || at->col == at->cols - 1;
}

static bool is_on_diagonal(const Sighted *at) {
    return at->row == at->col;
}

// Whether all such cells hold the first cell's value. `elsewhere` counts the others that do.
static bool all_hold_first(const ObservedField *cell, bool (*is_chosen)(const Sighted *),
                           int *others, int *elsewhere) {
    *others = *elsewhere = 0;
    for (const Sighted *at = cell->values; at < cell->values + cell->count; at++) {
        bool holds = same_slice(at->text, cell->values->text);
        if (is_chosen(at) && !holds) {
            return false;
        }
        *others += !is_chosen(at);
        *elsewhere += !is_chosen(at) && holds;
    }
    return true;
}

// The least and the most times that the value comes in one grid, less `number` if there is one.
static Range occurrences(const ObservedField *cell, Slice value, const ObservedField *number) {
    Range range = RANGE(INT32_MAX, INT32_MIN);
    for (int start = 0, end = 0; start < cell->count; start = end) {
        int count = number ? -number_beside(number, &cell->values[start]) : 0;
        for (; end < cell->count && cell->values[end].instance == cell->values[start].instance;
             end++) {
            count += same_slice(cell->values[end].text, value);
        }
        range = RANGE(smaller(range.min, count), larger(range.max, count));
    }
    return range;
}

static bool has_repeats(const ObservedField *first, int width) {
    for (int later = 1; later < first->count; later++) {
        for (int earlier = later - 1;
             earlier >= larger(later - MOST_COMPARED, 0) &&
             first->values[earlier].instance == first->values[later].instance;
             earlier--) {
            int same = 0;
            while (same < width &&
                   same_slice(first[same].values[earlier].text, first[same].values[later].text)) {
                same++;
            }
            if (same == width) {
                return true;
            }
        }
    }
    return false;
}

// A letter among signs, a negative number, or the greatest of a few numbers.
static bool may_be_a_piece(const ObservedField *cell, Slice value) {
    enum { FEW_KINDS = 9 };
    if (cell->is_word) {
        return cell->distinct_count <= FEW_KINDS;
    }
    return value.data[0] == '-' || (cell->range.min >= 0 && cell->range.max <= FEW_KINDS &&
                                    same_slice(value, cell->distinct[cell->distinct_count - 1]) &&
                                    (cell->range.max == FEW_KINDS || cell->range.min == 0));
}

// On a board of a few kinds of cell, each kind is usually promised. The last is often scarce, and
// a number that counts nothing else says how many of it are chosen.
static void add_amount(const Observed *observed, const ObservedField *cell, int kind, Text *out) {
    enum { FEW_KINDS = 3 };
    Slice value = cell->distinct[kind];
    Range times = occurrences(cell, value, NULL);
    char buffer[32];
    Text amount = text_over(buffer, sizeof buffer);
    if (times.min == times.max && times.max <= 2 && may_be_a_piece(cell, value)) {
        text_add(&amount, "exactly ");
        text_add_int(&amount, times.max);
    } else if (times.min == 0 || cell->is_word || cell->distinct_count > FEW_KINDS ||
               cell->range.max >= FEW_KINDS || (kind == 0 && cell->distinct_count < FEW_KINDS)) {
        return;
    } else if (kind + 1 < FEW_KINDS) {
        text_add(&amount, "at least 1");
    } else {
        const ObservedField *last = cell - 1;
        bool is_chosen = cell > observed->fields && !shape_line_repeats(last->line) &&
                         !last->is_count && !last->is_word &&
                         occurrences(cell, value, last).min >= 0;
        text_add(&amount, is_chosen ? last->name : times.min > 1 ? "2" : "1");
        text_add(&amount, "..");
        text_add_int(&amount, times.max);
    }
    add_sentence(out, amount.data, cell, value);
}

void add_grid_guarantees(const Observed *observed, const ObservedField *cell, Text *out) {
    enum { LEAST_CELLS = 9 };
    int others;
    int elsewhere;
    if (cell->distinct_count < 2 || cell->count < LEAST_CELLS) {
        return;
    }
    // A sparse board's empty cells often happen to fill its border.
    bool is_zero = slice_equals(cell->values->text, "0") || slice_equals(cell->values->text, ".");
    if (!is_zero && all_hold_first(cell, is_on_border, &others, &elsewhere) && others > 0) {
        add_sentence(out, "border", cell, cell->values->text);
    } else if (all_hold_first(cell, is_on_diagonal, &others, &elsewhere) && elsewhere == 0) {
        add_sentence(out, "diagonal", cell, cell->values->text);
    }
    if (!has_repeats(cell, 1)) {
        return;
    }
    for (int index = 0; index < smaller(cell->distinct_count, OBSERVED_MAX_DISTINCT); index++) {
        add_amount(observed, cell, index, out);
    }
}

// A piece often starts on an empty cell. Where both ways of counting bear that out, both are kept.
void add_empty_cell_guarantees(const ObservedField *cell, const ObservedField *row, Text *out) {
    for (int first = 0; first <= 1; first++) {
        int empty = 0;
        for (const Sighted *at = cell->values; at < cell->values + cell->count; at++) {
            empty += at->row + first == number_beside(row, at) &&
                     at->col + first == number_beside(row + 1, at) && slice_equals(at->text, "0");
        }
        if (empty == row->count) {
            const char *parts[] = {
                cell->name,        " at ",   row->name, first ? " " : "+1 ", row[1].name,
                first ? "" : "+1", " is 0\n"};
            for (int index = 0; index < COUNT_OF(parts); index++) {
                text_add(out, parts[index]);
            }
        }
    }
}

static bool rises(const ObservedField *field) {
    enum { LEAST_RISES = 2 };
    int count = 0;
    for (const Sighted *at = field->values + 1; at < field->values + field->count; at++) {
        if (at->instance == at[-1].instance && at->number <= at[-1].number) {
            return false;
        }
        count += at->instance == at[-1].instance;
    }
    return !field->is_word && count >= LEAST_RISES;
}

// Each list holds every number from 1 to its length.
static bool is_permutation(const ObservedField *field) {
    enum { SHORTEST = 5 };
    for (const Sighted *at = field->values; at < field->values + field->count; at++) {
        int length = at->rows * at->cols;
        if (field->is_word || length < SHORTEST || !within(at->number, RANGE(1, length))) {
            return false;
        }
    }
    return !has_repeats(field, 1);
}

void add_list_guarantees(const ObservedField *first, bool has_positions, Text *out) {
    bool is_timed = first->line->width == 2 && first[1].is_word && rises(first);
    if (!is_timed && !is_permutation(first) && !(has_positions && !has_repeats(first, 2))) {
        return;
    }
    text_add(out, is_timed ? "increasing " : "distinct ");
    text_add(out, first->name);
    if (!is_timed && !is_permutation(first)) {
        text_add_char(out, ' ');
        text_add(out, first[1].name);
    }
    text_add_char(out, '\n');
}
