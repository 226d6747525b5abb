// A study group's results: a row for each member, a column for each problem, and the programs that
// fail alike.
#ifndef SNAKEDICE_TABLE_H
#define SNAKEDICE_TABLE_H

#include "base/json.h"
#include "engine/phrases.h"
#include "judge/verdict.h"

enum { TABLE_MAX_ENTRIES = 1000, TABLE_MAX_COLUMNS = 128, NO_COLUMN = -1 };

// Each may be empty. `status` is a verdict's name, "waiting", "may_time_out", or anything else for
// "unjudged".
typedef struct {
    Slice path, member, status;
    Slice mistakes; // the names of those that it behaves like
    Slice input, expected, actual;
    Slice link;
} EntryParts;

typedef struct {
    int column;
    int row;            // -1 if it has no column
    int group;          // from 1; 0 unless it failed on an input
    const char *status; // the id of a phrase "verdict.ID"
    uint64_t likeness;  // equal for programs that fail alike
    Text path, member, mistakes, link;
    Text input, expected, actual; // shortened
} Entry;

// Zero it before its first use.
typedef struct {
    int column_count;
    struct {
        Text id, title;
    } columns[TABLE_MAX_COLUMNS];
    int count;
    Entry entries[TABLE_MAX_ENTRIES];
    int row_count;
    const char *members[TABLE_MAX_ENTRIES];
    int group_count;
} Table;

void table_clear(Table *table);

// Returns its place, which is the old one for a repeat; or NO_COLUMN if the table is full.
int table_add_column(Table *table, Slice id, Slice title);

// Returns false if the table is full.
bool table_add(Table *table, int column, const EntryParts *parts);

// Sets the rows and groups. It comes after the last entry, and before all that follows here.
void table_arrange(Table *table);

// The next entry of a cell after `before`, which is NULL at first; or NULL.
const Entry *table_next_in_cell(const Table *table, int row, int column, const Entry *before);
const Entry *table_next_in_group(const Table *table, int group, const Entry *before);

// How many problems the member has a passing program for.
int table_passes(const Table *table, int row);

// The words that every form of the table shares.
void table_write_member(const char *member, Phrases phrases, Text *out);
void table_write_cell(const Table *table, int row, int column, Phrases phrases, Text *out);
void table_write_fault(const Entry *entry, Phrases phrases, Text *out);

void table_write_csv(const Table *table, Phrases phrases, Text *out);
void report_table(const Table *table, Json *json);

// The table and its groups, as a part of a page or as a whole file.
void table_write_html(const Table *table, Phrases phrases, Text *out);
void table_write_document(const Table *table, Phrases phrases, Slice title, Text *out);

enum { SHORTENED_BYTES = 56 };

// On one line, with a slash for each line break.
void add_shortened(Text *out, Slice text);

#endif
