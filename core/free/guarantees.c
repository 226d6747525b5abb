#include "free/guarantees.h"

#include <string.h>

int place_of_word(const Field *field, const char *word) {
    for (int index = 0; field_is_word(field) && index < field->choice_count; index++) {
        if (strcmp(field->choices[index].word, word) == 0) {
            return index;
        }
    }
    return -1;
}

bool guarantee_lists(const Guarantee *guarantee, int value, const FieldValues *values) {
    const Field *listed = &guarantee->values;
    if (listed->choice_count == 0) {
        return false;
    }
    if (field_is_word(listed)) {
        return place_of_word(listed, guarantee->field->choices[value].word) >= 0;
    }
    return within(value, field_range(listed, values)) && field_allows(listed, value, values);
}

bool guarantee_values_mention(const Guarantee *guarantee, const Field *field) {
    bool mentions = false;
    for (int index = 0; index < guarantee->values.choice_count; index++) {
        const Choice *choice = &guarantee->values.choices[index];
        mentions |=
            expression_mentions(choice->min, field) || expression_mentions(choice->max, field);
    }
    return mentions;
}

bool guarantee_terms_mention(const Guarantee *guarantee, const Field *field) {
    bool mentions = false;
    for (int index = 0; index < guarantee->term_count; index++) {
        mentions |= expression_mentions(guarantee->terms[index], field);
    }
    return mentions;
}

bool guarantee_mentions(const Guarantee *guarantee, const Field *field) {
    return guarantee->field == field || guarantee_terms_mention(guarantee, field) ||
           guarantee_values_mention(guarantee, field);
}
