// Works out a student's expression from the recorded variables. It gives up on all that it does
// not know, and changes nothing.
#ifndef SNAKEDICE_EVALUATE_H
#define SNAKEDICE_EVALUATE_H

#include "debugger/recording.h"
#include "debugger/syntax/syntax.h"

enum { SCOPE_MAX_CHANGED = 24 };

// A line at the recording's present moment.
typedef struct {
    const Recording *recording;
    const Listing *listing;
    int frame;
    int token; // the line's first
    int work_left;
    Slice changed[SCOPE_MAX_CHANGED]; // names whose recorded values the line has made stale
    int changed_count;                // if it is larger than the list, all are
    const Node *line;
    Syntax syntax;
} Scope;

// Seeks to the moment.
void scope_open(Scope *scope, Recording *recording, const Listing *listing, int moment);

typedef struct {
    Value value; // absent if it is not known
    bool is_place;
    int object; // these three are as in an Access
    int index;
    int writer;
    const Node *outside; // the index on the way that is outside its array
    int outside_length;
} Operand;

#define NO_OPERAND ((Operand){.object = NO_OBJECT, .index = NO_FIELD, .writer = NO_CHANGE})

Operand evaluate(Scope *scope, const Node *node);

// These three do not ask whether a name is stale. An index outside its array gives a place with no
// writer.
Operand variable_named(const Scope *scope, Slice name);
Operand member_named(const Scope *scope, Value holder, Lexeme name);
Operand element_keyed(const Scope *scope, Operand holder, Value key);

// The element at that place, or a record's field in that place among its fields.
Operand part_at(const Recording *recording, Value holder, int ordinal);

// With its indexes filled in: a[4][5].
void write_path(Scope *scope, const Node *node, Text *text);

typedef enum { TRUTH_UNKNOWN, TRUTH_NO, TRUTH_YES } Truth;
Truth truth_of(Scope *scope, const Node *node);

// Of a container or a string, or -1.
int counted_length(const Recording *recording, Value value);

// Two objects are equal only if they are one.
bool equal_values(const Recording *recording, Value first, Value second);

#endif
