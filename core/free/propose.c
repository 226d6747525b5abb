#include "free/propose.h"

#include "free/observed.h"
#include "free/problem.h"

#include <string.h>

static void add_count(const Observed *observed, Count count, const char *unit, Text *out) {
    static const char *const forms[COUNT_KINDS][2] = {
        [COUNT_NUMBER] = {"", ""},        [COUNT_LESS_ONE] = {"", "-1"},
        [COUNT_PLUS_ONE] = {"", "+1"},    [COUNT_DOUBLE] = {"2", ""},
        [COUNT_QUADRUPLE] = {"4", ""},    [COUNT_SQUARE] = {"", "^2"},
        [COUNT_POWER_OF_TWO] = {"2^", ""}};
    if (count.kind == COUNT_FIXED) {
        text_add_int(out, count.of);
    } else if (count.kind != COUNT_NONE) {
        text_add(out, forms[count.kind][0]);
        text_add(out, observed->numbers[count.of]->name);
        text_add(out, forms[count.kind][1]);
    }
    text_add(out, count.kind == COUNT_NONE ? "" : unit);
}

// Capitals for what comes once, and small letters for what repeats.
static void name_fields(const Shape *shape, Observed *observed) {
    static const char *const letters[] = {"NMKLPQRSUVWXYZABCDEFGHIJ", "abcdefghijkmnpqrstuvwxyz"};
    int taken[2] = {0};
    int grids = 0;
    for (int index = 0; index < observed->field_count; index++) {
        ObservedField *field = &observed->fields[index];
        Text name = text_over(field->name, sizeof field->name);
        bool repeats = shape_line_repeats(field->line);
        int number = shape_line_is_grid(field->line) ? ++grids : 0;
        if (number > 0 || (shape->is_grouped && index == 0)) {
            text_add(&name, number > 0 ? "cell" : "T");
        } else {
            int count = (int)strlen(letters[repeats]);
            text_add_char(&name, letters[repeats][taken[repeats] % count]);
            number = taken[repeats]++ / count + 1;
        }
        if (number > 1) {
            text_add_int(&name, number);
        }
    }
}

static void add_range(Range range, Text *out) {
    text_add_int(out, range.min);
    if (range.max > range.min) {
        text_add(out, "..");
        text_add_int(out, range.max);
    }
}

static int distinct_number(const ObservedField *field, int index) {
    int number = 0;
    take_integer(&(Slice){field->distinct[index].data, field->distinct[index].length}, &number);
    return number;
}

static void add_each_seen(const ObservedField *field, Text *out) {
    for (int start = 0, end = 1; start < field->distinct_count; start = end++) {
        text_add(out, start > 0 ? "|" : "");
        if (field->is_word) {
            text_add_bytes(out, field->distinct[start].data, field->distinct[start].length);
            continue;
        }
        while (end < field->distinct_count &&
               distinct_number(field, end) == distinct_number(field, end - 1) + 1) {
            end++;
        }
        add_range(RANGE(distinct_number(field, start), distinct_number(field, end - 1)), out);
    }
}

// The values are codes, such as 0, 1 and 9, and those between them may mean nothing.
static bool holds_codes(const ObservedField *field) {
    enum { GREATEST_CODE = 9, SIGHTINGS_OF_EACH = 4, LEAST_POWERS = 3 };
    int powers = 0;
    for (int index = 0; index < smaller(field->distinct_count, OBSERVED_MAX_DISTINCT); index++) {
        int number = distinct_number(field, index);
        powers += number >= 0 && number != 1 && (number & (number - 1)) == 0;
    }
    bool is_sign = field->range.min == -1 && field->range.max == 1 && field->distinct_count == 2;
    return is_sign || (powers == field->distinct_count && powers >= LEAST_POWERS) ||
           (shape_line_is_grid(field->line) && field->range.min >= -1 &&
            field->range.max <= GREATEST_CODE &&
            field->count >= SIGHTINGS_OF_EACH * field->distinct_count);
}

static void add_side(const ObservedField *side, Text *out) {
    int step = side->distinct_count > 2 ? 4 : 1;
    for (int index = 0; index < side->count; index++) {
        while ((side->values[index].number - side->range.min) % step != 0) {
            step /= 2;
        }
    }
    text_add_int(out, side->range.min);
    if (step > 1) {
        text_add_char(out, ',');
        text_add_int(out, side->range.min + step);
    }
    // Written as a range even for one value, to show where the statement's bounds go.
    text_add(out, "..");
    text_add_int(out, side->range.max);
}

// A size that the field never passes, counting from `first`.
static bool stays_within(const ObservedField *field, const ObservedField *size, int first) {
    bool stays = !field->is_word && !size->is_word && size < field;
    for (int index = 0; stays && index < field->count; index++) {
        const Sighted *at = &field->values[index];
        stays = within(at->number, RANGE(first, number_beside(size, at) - 1 + first));
    }
    return stays;
}

typedef struct {
    const ObservedField *sizes[2]; // NULL if the fields are no row and column
    int first;
} Position;

// Without a grid, a board's sides are the first numbers that count nothing.
static Position position_at(const Observed *observed, const ObservedField *row) {
    if (row->place + 1 >= row->line->width || row->is_count || row[1].is_count) {
        return (Position){0};
    }
    Position position = {.first = row->range.min > 0 && row[1].range.min > 0};
    int sides = 0;
    for (int index = 0; index < observed->number_count; index++) {
        sides += observed->numbers[index]->is_side;
    }
    for (int index = 0, found = 0;
         index < smaller(observed->number_count, sides > 0 ? INT32_MAX : 2); index++) {
        const ObservedField *size = observed->numbers[index];
        if ((sides > 0 ? size->is_side : !size->is_count) && found < 2) {
            position.sizes[found++] = size;
            position.sizes[1] = size;
        }
    }
    bool is_one = position.sizes[0] && position.sizes[0]->range.max > 1 &&
                  stays_within(row, position.sizes[0], position.first) &&
                  stays_within(row + 1, position.sizes[1], position.first);
    return is_one ? position : (Position){0};
}

// Tied to a size only where that claims no value beyond those seen, or keeps one on the board.
static bool add_tied_range(const ObservedField *field, const ObservedField *size, int first,
                           Text *out) {
    if (field->range.max + 1 - first < size->range.min) {
        return false;
    }
    text_add_int(out, field->range.min);
    text_add(out, "..");
    text_add(out, size->name);
    text_add(out, first ? "" : "-1");
    return true;
}

// Where a position would stand on the line that starts with `first`.
static const ObservedField *after_sides(const ObservedField *first) {
    return first->line->width > 2 && first->is_side && first[1].is_side ? first + 2 : first;
}

static void add_domain(const Observed *observed, const ObservedField *field, Text *out) {
    bool repeats = shape_line_repeats(field->line);
    if (field->is_word || (repeats && holds_codes(field))) {
        add_each_seen(field, out);
        return;
    }
    if (field->is_side) {
        add_side(field, out);
        return;
    }
    const ObservedField *start = after_sides(field - field->place);
    Position position = position_at(observed, start);
    if (position.sizes[0] && within((int)(field - start), RANGE(0, 1)) &&
        add_tied_range(field, position.sizes[field - start], position.first, out)) {
        return;
    }
    Range range = field->range;
    if (repeats && range.min == -1 && field->distinct_count > 1) {
        text_add(out, "-1|");
        range.min = smaller(distinct_number(field, 1), 1);
    }
    // A number of steps or of orders may nearly always be 1, but the first number is often a size.
    if (!repeats && (field != observed->fields ||
                     (field->is_count &&
                      (field->line[1].lines.kind == COUNT_NUMBER || observed->is_grouped)))) {
        range.min = smaller(range.min, 1);
    }
    add_range(range, out);
    if (range.min == range.max && !repeats) {
        text_add(out, "..");
        text_add_int(out, range.max);
    }
}

static void add_guarantees(const Observed *observed, const ObservedField *first, Text *out) {
    if (!shape_line_is_grid(first->line)) {
        if (shape_line_repeats(first->line)) {
            add_list_guarantees(first, position_at(observed, first).sizes[0], out);
        }
        return;
    }
    add_grid_guarantees(observed, first, out);
    for (const ObservedField *row = observed->fields; row < first; row += row->line->width) {
        if (!shape_line_repeats(row->line) && position_at(observed, after_sides(row)).sizes[0]) {
            add_empty_cell_guarantees(first, after_sides(row), out);
        }
    }
}

static void write_format(const Shape *shape, const Observed *observed, bool has_guarantees,
                         Text *out) {
    text_clear(out);
    const ObservedField *end = observed->fields + observed->field_count;
    for (const ObservedField *first = observed->fields; first < end; first += first->line->width) {
        const ShapeLine *line = first->line;
        text_add(out, shape->is_grouped && line > shape->lines ? "  " : "");
        add_count(observed, line->lines, " lines of ", out);
        add_count(observed, line->times, line->is_packed ? " letters " : " times ", out);
        for (int place = 0; place < line->width; place++) {
            text_add(out, first[place].name);
            text_add_char(out, ':');
            add_domain(observed, first + place, out);
            text_add_char(out, place + 1 < line->width ? ' ' : '\n');
        }
        text_add(out, shape->is_grouped && line == shape->lines ? "T groups of\n" : "");
        if (has_guarantees) {
            add_guarantees(observed, first, out);
        }
    }
}

static bool reads_all(Slice notation, const Slice *samples, int count) {
    static FreeProblem free;
    static Reading reading;
    bool reads = free_problem_open(&free, notation, &reading);
    for (int index = 0; reads && index < count; index++) {
        reads = read_canonical(&reading, &free.problem, samples[index]);
    }
    return reads;
}

void propose_format(const Slice *samples, int count, Text *out) {
    static Observed observed;
    Shape shape;
    count = smaller(count, SHAPE_MAX_SAMPLES);
    if (count > 0 && find_shape(samples, count, &shape) &&
        observe_samples(&shape, samples, count, &observed)) {
        name_fields(&shape, &observed);
        for (int has_guarantees = 1; has_guarantees >= 0; has_guarantees--) {
            write_format(&shape, &observed, has_guarantees, out);
            if (reads_all(text_slice(out), samples, count)) {
                return;
            }
        }
    }
    text_clear(out);
}
