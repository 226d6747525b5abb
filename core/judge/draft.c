#include "engine/judge/draft.h"

#include <string.h>

static bool is_named(const char *name, const char *wanted) {
    return wanted && strcmp(name, wanted) == 0;
}

void draft_reset(Draft *draft, const Judging *judging, const Record *record) {
    draft->judging = judging;
    draft->record = record;
    for (int place = 0; place < record->value_count; place++) {
        const RecordValue *value = &record->values[place];
        draft->values[place] = value->letters
                                   ? (int)(strchr(value->letters, value->value) - value->letters)
                                   : value->value;
        draft->dropped[place] = false;
    }
}

void draft_write(const Draft *draft, Text *out) {
    const Record *record = draft->record;
    for (const RecordLine *line = record->lines; line < record->lines + record->line_count;
         line++) {
        int written = 0;
        for (int place = line->first_value; place < line->first_value + line->value_count;
             place++) {
            if (draft->dropped[place]) {
                continue;
            }
            const char *letters = record->values[place].letters;
            text_add(out, written++ > 0 && !line->is_packed ? " " : "");
            if (letters) {
                text_add_char(out, letters[draft->values[place]]);
            } else {
                text_add_int(out, draft->values[place]);
            }
        }
        text_add(out, written > 0 ? "\n" : "");
    }
}

Weight draft_weight(const Draft *draft) {
    Weight weight = {0};
    for (int place = 0; place < draft->record->value_count; place++) {
        if (!draft->dropped[place]) {
            weight.count++;
            weight.sum += draft->values[place];
        }
    }
    return weight;
}

bool draft_is_field(const Draft *draft, int place, const char *field) {
    return is_named(draft->record->values[place].field, field);
}

bool draft_is_count(const Draft *draft, int place) {
    for (const Axis *axis = draft->judging->axes; axis->size; axis++) {
        if ((axis->lines || axis->columns) && draft_is_field(draft, place, axis->size)) {
            return true;
        }
    }
    return false;
}

int draft_room(const Draft *draft, int place) {
    return larger(draft->values[place] - larger(draft->record->values[place].stated.min, 0), 0);
}

void draft_lower(Draft *draft, int place, int amount) {
    if (!draft_is_count(draft, place)) {
        draft->values[place] -= smaller(amount, draft_room(draft, place));
    }
}

static int size_place(const Draft *draft, const Axis *axis) {
    int place = 0;
    while (!draft_is_field(draft, place, axis->size)) {
        place++;
    }
    return place;
}

int draft_axis_length(const Draft *draft, const Axis *axis) {
    return draft->values[size_place(draft, axis)];
}

static void drop(Draft *draft, int from, int length) {
    for (int place = from; place < from + length; place++) {
        draft->dropped[place] = true;
    }
}

static void cut_lines(Draft *draft, const Axis *axis, Chunk chunk, bool closes_gap) {
    const Record *record = draft->record;
    int item = 0;
    int total_before = 0;
    int gap = 0;
    for (const RecordLine *line = record->lines; line < record->lines + record->line_count;
         line++) {
        if (is_named(line->name, axis->columns)) {
            drop(draft, line->first_value + chunk.from, chunk.length);
        }
        if (!is_named(line->name, axis->lines)) {
            continue;
        }
        int total = draft->values[line->first_value];
        if (item < chunk.from) {
            total_before = total;
        } else if (item < chunk.from + chunk.length) {
            drop(draft, line->first_value, line->value_count);
            gap = total - total_before;
        } else if (closes_gap && gap > 0) {
            draft_lower(draft, line->first_value, gap);
        }
        item++;
    }
}

// A position in the chunk moves to its edge, and one beyond it moves up with the rest.
static void move_places(Draft *draft, const Axis *axis, Chunk chunk, int length_left) {
    for (int place = 0; place < draft->record->value_count; place++) {
        if (draft_is_field(draft, place, axis->places[0]) ||
            draft_is_field(draft, place, axis->places[1])) {
            int first = draft->record->values[place].stated.min;
            int position = draft->values[place] - first;
            position -= smaller(larger(position - chunk.from, 0), chunk.length);
            draft->values[place] = first + smaller(position, length_left - 1);
        }
    }
}

// Only a stretch that reaches past the chunk is supposed to have crossed it.
static void shorten_stretches(Draft *draft, const Axis *axis, Chunk chunk) {
    int previous = 0;
    int saved = 0;
    for (int place = 0; place < draft->record->value_count; place++) {
        if (draft_is_field(draft, place, axis->odometer)) {
            int stretch = draft->values[place] - previous;
            previous = draft->values[place];
            saved += smaller(larger(stretch - larger(chunk.from, 1), 0), chunk.length);
            draft->values[place] -= saved;
        }
    }
}

void draft_cut(Draft *draft, const Axis *axis, Chunk chunk, bool closes_gap) {
    int *length = &draft->values[size_place(draft, axis)];
    *length -= chunk.length;
    cut_lines(draft, axis, chunk, closes_gap);
    move_places(draft, axis, chunk, *length);
    if (closes_gap) {
        shorten_stretches(draft, axis, chunk);
    }
}
