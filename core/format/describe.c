#include "format/describe.h"

static void describe_count(const char *key, Expression count, Json *json) {
    if (count.term) {
        json_string(json, key, count.text);
    }
}

static void describe_field(const Format *format, const Field *field, Json *json) {
    json_begin_object(json, NULL);
    json_int(json, "index", field->index);
    json_string(json, "symbol", field->symbol);
    json_string(json, "name", field->name);
    json_bool(json, "isSize", field->is_size);
    json_int(json, "step", field->step);
    json_int(json, "least", field_bounds(format, field, false).min);
    json_int(json, "greatest", field_bounds(format, field, false).max);
    json_begin_array(json, field_is_word(field) ? "words" : "ranges");
    for (const Choice *choice = field->choices; choice < field->choices + field->choice_count;
         choice++) {
        if (choice->word) {
            json_string(json, NULL, choice->word);
        } else {
            json_begin_object(json, NULL);
            describe_count("min", choice->min, json);
            describe_count("max", choice->max, json);
            json_end_object(json);
        }
    }
    json_end_array(json);
    json_end_object(json);
}

void describe_format(const Format *format, Json *json) {
    json_int(json, "first", format->first);
    json_begin_array(json, "lines");
    for (const FormatLine *line = format->lines; line < format->lines + format->line_count;
         line++) {
        json_begin_object(json, NULL);
        json_string(json, "name", line->name);
        json_string(json, "list", line->list);
        describe_count("groups", line->groups, json);
        json_bool(json, "isInGroup", line->is_in_group);
        describe_count("lines", line->lines, json);
        describe_count("times", line->times, json);
        json_bool(json, "isPacked", line->is_packed);
        json_begin_array(json, "fields");
        for (int index = 0; index < line->field_count; index++) {
            describe_field(format, &line->fields[index], json);
        }
        json_end_array(json);
        json_end_object(json);
    }
    json_end_array(json);
}
