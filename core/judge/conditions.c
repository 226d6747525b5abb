#include "judge/conditions.h"

static bool comes_once(const FormatLine *line) {
    return !line_repeats(line) && !line->is_in_group;
}

static int value_of(const Record *record, int field_index) {
    const RecordValue *value = record->values;
    while (value->field->index != field_index) {
        value++;
    }
    return value->value;
}

static bool holds_at(Condition condition, const Record *record, const RecordLine *line, int col) {
    const RecordValue *found = &record->values[line->first_value + col];
    bool is_equal = found->value == condition.value;
    switch (condition.kind) {
    case CONDITION_AT_LEAST:
    case CONDITION_SOME_AT_LEAST:
        return found->value >= condition.value;
    case CONDITION_AT_ITS_BOUND:
        return found->value == found->stated.max;
    case CONDITION_ODD:
    case CONDITION_EVEN:
        return (found->value % 2 == 0) == (condition.kind == CONDITION_EVEN);
    case CONDITION_BELOW_OTHER:
        return found->value < value_of(record, condition.value);
    case CONDITION_DIFFERS_FROM_OTHER:
        return found->value != value_of(record, condition.value);
    case CONDITION_IN_FIRST_ROW:
        return is_equal && line->row == 0;
    case CONDITION_IN_LAST_ROW:
        return is_equal &&
               (line + 1 == record->lines + record->line_count || line[1].format != line->format);
    case CONDITION_IN_FIRST_COL:
        return is_equal && col == 0;
    case CONDITION_IN_LAST_COL:
        return is_equal && col == line->value_count - 1;
    default:
        return is_equal;
    }
}

bool condition_holds(Condition condition, const Record *record) {
    for (const RecordLine *line = record->lines; line < record->lines + record->line_count;
         line++) {
        for (int col = 0; col < line->value_count; col++) {
            if (record->values[line->first_value + col].field == condition.field &&
                holds_at(condition, record, line, col)) {
                return true;
            }
        }
    }
    return false;
}

typedef struct {
    const Record *record;
    Condition *list;
    int count;
} Found;

static void offer(Found *found, ConditionKind kind, const Field *field, int value) {
    Condition condition = {kind, field, value};
    for (const Condition *known = found->list; known < found->list + found->count; known++) {
        if (known->kind == kind && known->field == field && known->value == value) {
            return;
        }
    }
    if (found->count < CONDITIONS_MAX && condition_holds(condition, found->record)) {
        found->list[found->count++] = condition;
    }
}

static void offer_for_single(Found *found, const RecordValue *single) {
    const Field *field = single->field;
    offer(found, CONDITION_EQUALS, field, single->value);
    if (!field_is_word(field)) {
        offer(found, CONDITION_AT_LEAST, field, single->value);
        offer(found, single->value % 2 == 0 ? CONDITION_EVEN : CONDITION_ODD, field, 0);
    }
    if (!field_is_word(field) && expression_shifted_field(field->choices[0].max) >= 0) {
        offer(found, CONDITION_AT_ITS_BOUND, field, 0);
    }
}

static void offer_for_item(Found *found, const RecordValue *item, bool is_cell) {
    offer(found, CONDITION_SOME_EQUALS, item->field, item->value);
    if (!field_is_word(item->field)) {
        offer(found, CONDITION_SOME_AT_LEAST, item->field, item->value);
    }
    for (ConditionKind edge = CONDITION_IN_FIRST_ROW; is_cell && edge <= CONDITION_IN_LAST_COL;
         edge++) {
        offer(found, edge, item->field, item->value);
    }
}

static void offer_for_sides(Found *found, const Format *format) {
    const FormatLine *grid = format_grid(format);
    int rows = grid && !grid->is_in_group ? expression_field(grid->lines) : -1;
    int cols = rows >= 0 ? expression_field(grid->times) : -1;
    if (cols >= 0) {
        offer(found, CONDITION_DIFFERS_FROM_OTHER, &format->fields[rows], cols);
        offer(found, CONDITION_BELOW_OTHER, &format->fields[rows], cols);
        offer(found, CONDITION_BELOW_OTHER, &format->fields[cols], rows);
    }
}

int conditions_of(const Format *format, const Record *record, Condition found[CONDITIONS_MAX]) {
    enum { MOST_ITEMS_LOOKED_AT = 500 };
    Found all = {record, found, 0};
    offer_for_sides(&all, format);
    for (int place = 0; place < record->value_count; place++) {
        if (comes_once(line_of_field(format, record->values[place].field))) {
            offer_for_single(&all, &record->values[place]);
        }
    }
    for (int place = 0; place < smaller(record->value_count, MOST_ITEMS_LOOKED_AT); place++) {
        const FormatLine *line = line_of_field(format, record->values[place].field);
        if (!comes_once(line)) {
            offer_for_item(&all, &record->values[place], line_is_grid(line));
        }
    }
    return all.count;
}

Message condition_message(Condition condition, const Format *format) {
    static const char *const ids[] = {
        "equals",      "at_least",     "at_its_bound", "odd",           "even",
        "below",       "differs",      "some_equals",  "some_at_least", "in_first_row",
        "in_last_row", "in_first_col", "in_last_col"};
    static const char *const of_cells[] = {"cell_equals", "cell_at_least"};
    const Field *field = condition.field;
    ConditionKind kind = condition.kind;
    bool is_any_cell = line_is_grid(line_of_field(format, field)) && kind < CONDITION_IN_FIRST_ROW;
    Message message = MESSAGE(is_any_cell ? of_cells[kind - CONDITION_SOME_EQUALS] : ids[kind],
                              WORDS("symbol", field->symbol));
    if (kind == CONDITION_BELOW_OTHER || kind == CONDITION_DIFFERS_FROM_OTHER) {
        message_add(&message, (Slot)WORDS("value", format->fields[condition.value].symbol));
    } else if (field_is_word(field)) {
        message_add(&message, (Slot)WORDS("value", field->choices[condition.value].word));
    } else {
        message_add(&message, (Slot)NUMBER("value", condition.value));
    }
    return message;
}
