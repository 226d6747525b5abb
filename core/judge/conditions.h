// Plain facts about an input, such as "N is 12 or more", that a failure may depend on.
#ifndef SNAKEDICE_CONDITIONS_H
#define SNAKEDICE_CONDITIONS_H

#include "format/record.h"

typedef enum {
    CONDITION_EQUALS, // these are of a value that comes once
    CONDITION_AT_LEAST,
    CONDITION_AT_ITS_BOUND,
    CONDITION_ODD,
    CONDITION_EVEN,
    CONDITION_BELOW_OTHER,
    CONDITION_DIFFERS_FROM_OTHER,
    CONDITION_SOME_EQUALS, // these of a list or a grid
    CONDITION_SOME_AT_LEAST,
    CONDITION_IN_FIRST_ROW, // these of a grid
    CONDITION_IN_LAST_ROW,
    CONDITION_IN_FIRST_COL,
    CONDITION_IN_LAST_COL
} ConditionKind;

typedef struct {
    ConditionKind kind;
    const Field *field;
    int value; // or the other field's index
} Condition;

enum { CONDITIONS_MAX = 64 };

// Lists some that hold for this input. Returns how many.
int conditions_of(const Format *format, const Record *record, Condition found[CONDITIONS_MAX]);

bool condition_holds(Condition condition, const Record *record);

// Its id is in the group "condition".
Message condition_message(Condition condition, const Format *format);

#endif
