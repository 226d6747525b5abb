// The way from a variable's name to a value inside it, which holds in every run of one program.
#ifndef SNAKEDICE_PATH_H
#define SNAKEDICE_PATH_H

#include "debugger/recording.h"

// Besides a plain index: the last, or of two grids that take turns the one that was written later.
enum { LAST_ELEMENT = -1, LATER_GRID = -2 };

// A field or a map's key if it has a name, and else an element.
typedef struct {
    const char *name;
    int index;
    bool is_key;
} Member;

enum { PATH_MAX_MEMBERS = 4 };

// The names are texts of a recording, which must outlive it.
typedef struct {
    const char *function; // empty for a global
    const char *variable;
    int count;
    Member members[PATH_MAX_MEMBERS];
} Path;

// A value and where it is held. A string's character has the writer of the string.
typedef struct {
    Value value;
    int writer;
} Held;

#define NOT_HELD ((Held){{TAG_ABSENT, 0}, NO_CHANGE})

// Of a list or a string; 0 for all else.
int element_count(const Recording *recording, Value value);

Held held_member(const Recording *recording, Held holder, Member member);

static inline Held held_element(const Recording *recording, Held holder, int index) {
    return held_member(recording, holder, (Member){.index = index});
}

// Which of its two elements LATER_GRID now stands for.
int later_grid(const Recording *recording, Held holder);

// At the recording's present moment, as seen from that frame.
Held path_follow(const Recording *recording, int frame, const Path *path);

// A digit, as a character or a string, counts as its number, and any other string as a hash.
// Returns false for what is no scalar.
bool value_to_number(const Recording *recording, Value value, int *number);

bool same_member(Member first, Member second);
bool same_path(const Path *first, const Path *second);

// As the program would write it: "snake[-1].row".
void member_write(Member member, Text *out);
void path_write(const Path *path, Text *out);

#endif
