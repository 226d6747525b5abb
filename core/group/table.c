#include "group/table.h"

#include "format/source.h"

#include <stdlib.h>
#include <string.h>

void add_shortened(Text *out, Slice text) {
    while (text.length > 0 && text.data[text.length - 1] == '\n') {
        text.length--;
    }
    size_t length = text.length < SHORTENED_BYTES ? text.length : SHORTENED_BYTES;
    for (size_t at = 0; at < length; at++) {
        text_add_char(out, (char)(text.data[at] == '\n' ? '/' : text.data[at]));
    }
    text_add(out, length < text.length ? "…" : "");
}

static void set_harmless(Text *kept, Slice text) {
    text_clear(kept);
    add_harmless(text, kept);
    for (char *at = kept->data; (at = strchr(at, '\n'));) {
        *at = ' ';
    }
}

static void set_shortened(Text *kept, Slice text) {
    char buffer[SHORTENED_BYTES + sizeof "…"];
    Text shortened = text_over(buffer, sizeof buffer);
    add_shortened(&shortened, text);
    set_harmless(kept, text_slice(&shortened));
}

void table_clear(Table *table) {
    table->column_count = table->count = table->row_count = table->group_count = 0;
}

int table_add_column(Table *table, Slice id, Slice title) {
    int place = 0;
    while (place < table->column_count && !slice_equals(id, table->columns[place].id.data)) {
        place++;
    }
    if (place == TABLE_MAX_COLUMNS) {
        return NO_COLUMN;
    }
    set_harmless(&table->columns[place].id, id);
    set_harmless(&table->columns[place].title, title);
    table->column_count = larger(table->column_count, place + 1);
    return place;
}

// Programs with one fault shrink to one input, since the judge's choices follow from their outputs.
static uint64_t likeness_of(const EntryParts *parts, Verdict verdict) {
    if (parts->mistakes.length > 0) {
        return fingerprint(parts->mistakes);
    }
    uint64_t output = verdict == VERDICT_WRONG_ANSWER ? fingerprint(parts->actual) : verdict;
    return 31 * fingerprint(parts->input) + output;
}

bool table_add(Table *table, int column, const EntryParts *parts) {
    if (table->count == TABLE_MAX_ENTRIES) {
        return false;
    }
    Entry *entry = &table->entries[table->count++];
    Verdict verdict = VERDICT_ACCEPTED;
    entry->column = column;
    entry->status = verdict_named(parts->status, &verdict)        ? verdict_name(verdict)
                    : slice_equals(parts->status, "waiting")      ? "waiting"
                    : slice_equals(parts->status, "may_time_out") ? "may_time_out"
                                                                  : "unjudged";
    entry->likeness = likeness_of(parts, verdict);
    set_harmless(&entry->path, parts->path);
    set_harmless(&entry->member, parts->member);
    set_harmless(&entry->mistakes, parts->mistakes);
    text_set(&entry->link, parts->link);
    set_shortened(&entry->input, parts->input);
    set_shortened(&entry->expected, parts->expected);
    set_shortened(&entry->actual, parts->actual);
    return true;
}

static int by_name(const void *first, const void *second) {
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}

static int row_of(const Table *table, const Entry *entry) {
    int row = 0;
    while (row < table->row_count && strcmp(table->members[row], entry->member.data) != 0) {
        row++;
    }
    return row;
}

static int count_alike(const Table *table, const Entry *entry) {
    int count = 0;
    for (const Entry *other = table->entries; other < table->entries + table->count; other++) {
        count += other->column == entry->column && other->input.length > 0 &&
                 other->likeness == entry->likeness;
    }
    return count;
}

// The commonest fault comes first, since that is the one to talk about.
static bool add_largest_group(Table *table, int column, const int *sizes) {
    int first = -1;
    for (int index = 0; index < table->count; index++) {
        const Entry *entry = &table->entries[index];
        if (entry->column == column && entry->input.length > 0 && entry->group == 0 &&
            (first < 0 || sizes[index] > sizes[first])) {
            first = index;
        }
    }
    table->group_count += first >= 0;
    for (int index = first; first >= 0 && index < table->count; index++) {
        Entry *entry = &table->entries[index];
        if (entry->column == column && entry->input.length > 0 &&
            entry->likeness == table->entries[first].likeness) {
            entry->group = table->group_count;
        }
    }
    return first >= 0;
}

void table_arrange(Table *table) {
    table->row_count = table->group_count = 0;
    for (const Entry *entry = table->entries; entry < table->entries + table->count; entry++) {
        if (entry->column != NO_COLUMN && row_of(table, entry) == table->row_count) {
            table->members[table->row_count++] = entry->member.data;
        }
    }
    qsort((void *)table->members, (size_t)table->row_count, sizeof table->members[0], by_name);
    int sizes[TABLE_MAX_ENTRIES] = {0};
    for (int index = 0; index < table->count; index++) {
        Entry *entry = &table->entries[index];
        entry->row = entry->column == NO_COLUMN ? -1 : row_of(table, entry);
        entry->group = 0;
        sizes[index] = count_alike(table, entry);
    }
    for (int column = 0; column < table->column_count; column++) {
        while (add_largest_group(table, column, sizes)) {
        }
    }
}

const Entry *table_next_in_cell(const Table *table, int row, int column, const Entry *before) {
    const Entry *entry = before ? before + 1 : table->entries;
    while (entry < table->entries + table->count &&
           (entry->row != row || entry->column != column)) {
        entry++;
    }
    return entry < table->entries + table->count ? entry : NULL;
}

const Entry *table_next_in_group(const Table *table, int group, const Entry *before) {
    const Entry *entry = before ? before + 1 : table->entries;
    while (entry < table->entries + table->count && entry->group != group) {
        entry++;
    }
    return entry < table->entries + table->count ? entry : NULL;
}

int table_passes(const Table *table, int row) {
    int count = 0;
    for (int column = 0; column < table->column_count; column++) {
        const Entry *entry = table_next_in_cell(table, row, column, NULL);
        while (entry && strcmp(entry->status, verdict_name(VERDICT_ACCEPTED)) != 0) {
            entry = table_next_in_cell(table, row, column, entry);
        }
        count += entry != NULL;
    }
    return count;
}

void table_write_member(const char *member, Phrases phrases, Text *out) {
    text_add(out, *member ? member : phrase_find(phrases, "table", "nameless"));
}

void table_write_cell(const Table *table, int row, int column, Phrases phrases, Text *out) {
    const char *separator = "";
    for (const Entry *entry = NULL; (entry = table_next_in_cell(table, row, column, entry));) {
        text_add(out, separator);
        phrase_write(phrases, "table",
                     &MESSAGE(entry->group > 0 ? "grouped" : "ungrouped",
                              TERM("verdict", entry->status), NUMBER("group", entry->group)),
                     out);
        separator = " / ";
    }
}

void table_write_fault(const Entry *entry, Phrases phrases, Text *out) {
    bool is_wrong = strcmp(entry->status, verdict_name(VERDICT_WRONG_ANSWER)) == 0;
    const char *id = entry->mistakes.length > 0                ? "named"
                     : is_wrong && entry->expected.length == 0 ? "prints_extra"
                     : !is_wrong                               ? "ends"
                     : entry->actual.length > 0                ? "prints"
                                                               : "prints_nothing";
    phrase_write(phrases, "table",
                 &MESSAGE(id, WORDS("names", entry->mistakes.data), TERM("verdict", entry->status),
                          WORDS("input", entry->input.data), WORDS("actual", entry->actual.data),
                          WORDS("expected", entry->expected.data)),
                 out);
}

void report_table(const Table *table, Json *json) {
    json_begin_array(json, "programs");
    for (const Entry *entry = table->entries; entry < table->entries + table->count; entry++) {
        Verdict verdict;
        json_begin_object(json, NULL);
        json_string(json, "program", entry->path.data);
        json_string(json, "member", entry->member.data);
        json_string(json, "problem",
                    entry->column == NO_COLUMN ? NULL : table->columns[entry->column].id.data);
        json_string(json, "verdict",
                    verdict_named(slice_of(entry->status), &verdict) ? entry->status : NULL);
        if (entry->group > 0) {
            json_int(json, "group", entry->group);
        }
        json_string(json, "link", entry->link.length > 0 ? entry->link.data : NULL);
        json_end_object(json);
    }
    json_end_array(json);
}
