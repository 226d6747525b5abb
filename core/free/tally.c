#include "free/tally.h"

#include "format/reader.h"
#include "format/write.h"

enum { LEAST_KEYS = 256 };

#define FOR_EACH_GUARANTEE(guarantee, tally)                                                   \
    for (const Guarantee *(guarantee) = (tally)->format->guarantees->list;                     \
         (guarantee) < (tally)->format->guarantees->list + (tally)->format->guarantees->count; \
         (guarantee)++)

static int index_of(const GuaranteeTally *tally, const Guarantee *guarantee) {
    return (int)(guarantee - tally->format->guarantees->list);
}

static bool has_its_field(const Guarantee *guarantee, const FormatLine *line) {
    return guarantee->field &&
           within((int)(guarantee->field - line->fields), RANGE(0, line->field_count - 1));
}

static uint64_t *slot_of_key(const GuaranteeTally *tally, uint64_t key) {
    uint32_t last = (uint32_t)tally->key_capacity - 1;
    uint32_t slot = (uint32_t)(key >> 32) & last;
    while (tally->keys[slot] != 0 && tally->keys[slot] != key) {
        slot = (slot + 1) & last;
    }
    return &tally->keys[slot];
}

static void add_key(GuaranteeTally *tally, uint64_t key) {
    *slot_of_key(tally, key) = key;
    if (++tally->key_count > tally->key_capacity / 2) {
        const uint64_t *old = tally->keys;
        int old_capacity = tally->key_capacity;
        tally->key_capacity *= 4;
        tally->keys = memory_zeroed(&tally->key_memories[old == tally->key_memories[0].bytes],
                                    (size_t)tally->key_capacity * sizeof key);
        for (int slot = 0; slot < old_capacity; slot++) {
            if (old[slot] != 0) {
                *slot_of_key(tally, old[slot]) = old[slot];
            }
        }
    }
}

// A fingerprint of the tuple, its pool and its group. It is 0 if the item has none.
static uint64_t key_of(const Guarantee *guarantee, const Place *item, const FieldValues *values) {
    if (guarantee->kind != GUARANTEE_DISTINCT || guarantee->line != item->line ||
        (guarantee->field &&
         guarantee_lists(guarantee, values->of[guarantee->field->index], values))) {
        return 0;
    }
    // A line that comes once in each group is compared across the groups.
    int group = line_repeats(item->line) ? item->group : 0;
    uint64_t key = (uint64_t)group * GUARANTEES_MAX + (uint64_t)guarantee->pool;
    for (int index = 0; index < guarantee->term_count; index++) {
        key = (key << 32 | key >> 32) ^ (uint32_t)expression_value(guarantee->terms[index], values);
        key = (key + 1) * UINT64_C(0x9E3779B97F4A7C15);
    }
    return key == 0 ? 1 : key;
}

void guarantees_start(GuaranteeTally *tally, const Format *format) {
    tally->format = format;
    tally->key_count = 0;
    tally->key_capacity = LEAST_KEYS;
    tally->keys = memory_zeroed(tally->key_memories, LEAST_KEYS * sizeof *tally->keys);
}

void guarantees_begin_line(GuaranteeTally *tally, const FormatLine *line,
                           const FieldValues *values) {
    FOR_EACH_GUARANTEE(guarantee, tally) {
        int index = index_of(tally, guarantee);
        if (has_its_field(guarantee, line)) {
            tally->of[index].count = 0;
            tally->of[index].previous = INT32_MIN;
            tally->of[index].rows = larger(expression_value(line->lines, values), 0);
            tally->of[index].cols = larger(expression_value(line->times, values), 0);
        }
    }
}

// Its place among the cells of its grid, or -1 if it lies outside.
static int cell_named(const GuaranteeTally *tally, const Guarantee *guarantee,
                      const FieldValues *values) {
    int row = expression_value(guarantee->terms[0], values) - tally->format->first;
    int col = expression_value(guarantee->terms[1], values) - tally->format->first;
    int rows = tally->of[index_of(tally, guarantee)].rows;
    int cols = tally->of[index_of(tally, guarantee)].cols;
    return within(row, RANGE(0, rows - 1)) && within(col, RANGE(0, cols - 1)) ? row * cols + col
                                                                              : -1;
}

bool guarantee_fixes(const GuaranteeTally *tally, const Guarantee *guarantee, const Place *item,
                     const FieldValues *values) {
    if (guarantee->line != item->line || !has_its_field(guarantee, item->line)) {
        return false;
    }
    int rows = tally->of[index_of(tally, guarantee)].rows;
    int cols = tally->of[index_of(tally, guarantee)].cols;
    switch (guarantee->kind) {
    case GUARANTEE_BORDER:
        return item->row == 0 || item->col == 0 || item->row == rows - 1 || item->col == cols - 1;
    case GUARANTEE_DIAGONAL:
        return item->row == item->col;
    case GUARANTEE_CELL:
        return cell_named(tally, guarantee, values) == item->row * cols + item->col;
    default:
        return false;
    }
}

static bool is_new(const GuaranteeTally *tally, const Guarantee *guarantee, const Place *item,
                   const FieldValues *values) {
    uint64_t key = key_of(guarantee, item, values);
    bool is_repeated = key != 0 && *slot_of_key(tally, key) == key;
    for (const Guarantee *other = &tally->format->guarantees->list[guarantee->pool];
         other < guarantee && key != 0; other++) {
        is_repeated |= key_of(other, item, values) == key;
    }
    return !is_repeated;
}

static bool terms_differ(const Guarantee *guarantee, const FieldValues *values) {
    for (int later = 1; later < guarantee->term_count; later++) {
        for (int earlier = 0; earlier < later; earlier++) {
            if (expression_value(guarantee->terms[earlier], values) ==
                expression_value(guarantee->terms[later], values)) {
                return false;
            }
        }
    }
    return true;
}

static bool one_comparison_holds(const Guarantee *guarantee, const FieldValues *values) {
    unsigned held = 0;
    for (int index = 0; index < guarantee->term_count; index += 2) {
        int left = expression_value(guarantee->terms[index], values);
        int right = expression_value(guarantee->terms[index + 1], values);
        unsigned order = left < right ? ORDER_LESS : left > right ? ORDER_GREATER : ORDER_EQUAL;
        held |= guarantee->orders[index / 2] & order;
    }
    return held != 0;
}

static bool holds_for(const GuaranteeTally *tally, const Guarantee *guarantee, const Place *item,
                      const FieldValues *values) {
    int index = index_of(tally, guarantee);
    int value = guarantee->field ? values->of[guarantee->field->index] : 0;
    switch (guarantee->kind) {
    case GUARANTEE_DISTINCT:
        return is_new(tally, guarantee, item, values);
    case GUARANTEE_DIFFERENT:
        return terms_differ(guarantee, values);
    case GUARANTEE_INCREASING:
        return value > tally->of[index].previous;
    case GUARANTEE_WHERE:
        return one_comparison_holds(guarantee, values);
    default:
        if (!has_its_field(guarantee, item->line)) {
            int cell = cell_named(tally, guarantee, values);
            return cell >= 0 && ((const bool *)tally->of[index].is_listed.bytes)[cell];
        }
        return !guarantee_fixes(tally, guarantee, item, values) ||
               guarantee_lists(guarantee, value, values);
    }
}

const Guarantee *guarantee_broken_by(const GuaranteeTally *tally, const Place *item,
                                     const FieldValues *values) {
    FOR_EACH_GUARANTEE(guarantee, tally) {
        if (guarantee->line == item->line && !holds_for(tally, guarantee, item, values)) {
            return guarantee;
        }
    }
    return NULL;
}

void guarantees_add_item(GuaranteeTally *tally, const Place *item, const FieldValues *values) {
    FOR_EACH_GUARANTEE(guarantee, tally) {
        uint64_t key = key_of(guarantee, item, values);
        if (key != 0) {
            add_key(tally, key);
        }
        if (!has_its_field(guarantee, item->line)) {
            continue;
        }
        int index = index_of(tally, guarantee);
        int value = values->of[guarantee->field->index];
        bool is_listed = guarantee_lists(guarantee, value, values);
        tally->of[index].count += is_listed;
        tally->of[index].previous = value;
        if (guarantee->line != item->line) {
            size_t cell = (size_t)item->row * (size_t)tally->of[index].cols + (size_t)item->col;
            ((bool *)memory_fit(&tally->of[index].is_listed, cell + 1))[cell] = is_listed;
        }
    }
}

const Guarantee *guarantees_end_line(const GuaranteeTally *tally, const FormatLine *line,
                                     const FieldValues *values) {
    FOR_EACH_GUARANTEE(guarantee, tally) {
        if (guarantee->line != line || !has_its_field(guarantee, line)) {
            continue;
        }
        const Expression *terms = guarantee->terms;
        int count = tally->of[index_of(tally, guarantee)].count;
        if (guarantee->kind == GUARANTEE_COUNT
                ? (terms[0].term && count < expression_value(terms[0], values)) ||
                      (terms[1].term && count > expression_value(terms[1], values))
                : guarantee->kind == GUARANTEE_CELL && cell_named(tally, guarantee, values) < 0) {
            return guarantee;
        }
    }
    return NULL;
}

typedef struct {
    GuaranteeTally *tally;
    const RecordValue *next;
    const Guarantee *broken;
    Span span; // of the item that was last taken
} Replay;

static bool replay_line(void *context, Place item, FieldValues *values) {
    Replay *replay = context;
    const FormatLine *line = item.line;
    int rows = expression_value(line->lines, values);
    int cols = expression_value(line->times, values);
    guarantees_begin_line(replay->tally, line, values);
    for (item.row = 0; item.row < rows; item.row++) {
        for (item.col = 0; item.col < cols; item.col++) {
            replay->span = record_values_span(replay->next, line->field_count);
            for (int index = 0; index < line->field_count; index++) {
                values->of[line->fields[index].index] = replay->next++->value;
            }
            replay->broken = guarantee_broken_by(replay->tally, &item, values);
            if (replay->broken) {
                return false;
            }
            guarantees_add_item(replay->tally, &item, values);
        }
    }
    replay->broken = guarantees_end_line(replay->tally, line, values);
    return !replay->broken;
}

void check_guarantees(Reader *reader, Input *input) {
    (void)input;
    static GuaranteeTally tally;
    Replay replay = {.tally = &tally, .next = reader->record->values};
    guarantees_start(&tally, reader->format);
    if (reader->format->guarantees->count > 0 &&
        !format_visit_lines(reader->format, replay_line, &replay)) {
        read_reject(reader, replay.span,
                    MESSAGE("guarantee_broken", NUMBER("line", replay.broken->line_number)));
    }
}
