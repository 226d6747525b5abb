#include "engine/paste/groups.h"

#include "engine/paste/attempt.h"

bool is_counted_groups(const Format *format) {
    return format->line_count > 1 && format->lines[0].field_count == 1 &&
           expression_field(format->lines[1].groups) == 0 &&
           format->lines[1].group_length == format->line_count - 1;
}

// How many groups there are, or 0 if they are not all sound. It leaves no notes.
static int count_groups(Reading *reading, Cursor groups) {
    attempt(reading, groups, !is_free_form(groups), (Supposition){.has_only_groups = true});
    const Record *record = &reading->record;
    bool is_sound = !reading_has_error(reading) && record->line_count > 0;
    notes_clear(&reading->notes);
    return is_sound ? record->lines[record->line_count - 1].group + 1 : 0;
}

bool blames_group_count(Reading *reading, Cursor data) {
    const Format *format = problem_format(reading->problem);
    Cursor groups = data;
    Token count = cursor_next(&groups);
    if (!is_counted_groups(format) || count.kind != TOKEN_NUMBER || count.value < 1) {
        return false;
    }
    int actual = count_groups(reading, groups);
    Message message = MESSAGE(actual < count.value ? "groups_too_few" : "groups_too_many",
                              NUMBER("promised", count.value), NUMBER("actual", actual));
    if (actual == 0) {
        actual = count_groups(reading, data);
        message = MESSAGE("group_count_missing", TERM("field", format->fields[0].name),
                          WORDS("symbol", format->fields[0].symbol), NUMBER("actual", actual));
    } else if (actual == count.value ||
               !within(count.value, field_bounds(format, format->fields, true))) {
        return false;
    }
    if (actual > 0) {
        notes_add(&reading->notes, SEVERITY_ERROR, count.span, message);
    }
    return actual > 0;
}
