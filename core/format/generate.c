#include "format/generate.h"

enum {
    TINY_SIZES = 4,
    MID_SIZES_FROM = 4,
    MID_SIZES_TO = 9,
    FEW_VALUES = 3,
    MOST_VARIED_SIZES = 5
};

// The nearest value that the field allows: downwards, or else its least.
static int allowed(const Field *field, int value, const FieldValues *values) {
    if (field_is_word(field) || (field->choice_count == 1 && field->step == 1)) {
        return value;
    }
    int nearest = field_range(field, values).min;
    for (int index = 0; index < field->choice_count; index++) {
        int min = expression_value(field->choices[index].min, values);
        int below = smaller(value, expression_value(field->choices[index].max, values));
        nearest = below >= min ? larger(nearest, below - (below - min) % field->step) : nearest;
    }
    return nearest;
}

static int plain_size(PlainInput *plain, Range range) {
    int from = smaller(range.min + MID_SIZES_FROM, range.max);
    Dimension size = {range.min, smaller(range.min + TINY_SIZES, range.max), from,
                      smaller(range.min + MID_SIZES_TO, range.max), range.max};
    return pick_dimension(plain->sizing, plain->random, size);
}

// Values that are drawn from a few make the ties and repeats that a wide range never would.
static int plain_number(PlainInput *plain, Range range) {
    enum { ANY = 1, FEW, ENDS };
    if (plain->spread == 0) {
        plain->spread = random_between(plain->random, ANY, ENDS);
    }
    if (plain->spread == FEW && plain->sizing <= SIZING_MID) {
        int most = plain->sizing == SIZING_TINY ? FEW_VALUES : 20 * FEW_VALUES;
        range.max = smaller(range.max, range.min + most);
    }
    return (plain->spread == ENDS && plain->sizing != SIZING_MID ? random_edgy : random_between)(
        plain->random, range.min, range.max);
}

int plain_value(void *plain_input, const Place *place, const FieldValues *values) {
    PlainInput *plain = plain_input;
    const Field *field = place->field;
    Range range = field_range(field, values);
    range.max = larger(range.max, range.min);
    if (field_is_word(field)) {
        return random_between(plain->random, range.min, range.max);
    }
    if (field->choice_count > 1 && !field->is_size) {
        const Choice *choice =
            &field->choices[random_between(plain->random, 0, field->choice_count - 1)];
        range.min = expression_value(choice->min, values);
        range.max = larger(expression_value(choice->max, values), range.min);
    }
    return allowed(field, (field->is_size ? plain_size : plain_number)(plain, range), values);
}

enum { ALL_LEAST, ALL_GREATEST, EITHER_END, FILLINGS };

static int sizes_before(const Format *format, int field) {
    int count = 0;
    for (int index = 0; index < field; index++) {
        count += format->fields[index].is_size;
    }
    return count;
}

int boundary_count(const Format *format) {
    return FILLINGS << smaller(sizes_before(format, format->field_count), MOST_VARIED_SIZES);
}

int boundary_value(void *boundary_input, const Place *place, const FieldValues *values) {
    const BoundaryInput *boundary = boundary_input;
    int filling = boundary->index % FILLINGS;
    bool is_greatest = filling == ALL_GREATEST;
    if (place->field->is_size) {
        int bit = sizes_before(boundary->format, place->field->index) % MOST_VARIED_SIZES;
        is_greatest = boundary->index / FILLINGS >> bit & 1;
    } else if (filling == EITHER_END) {
        is_greatest = random_chance(boundary->random, 50);
    }
    Range range = field_range(place->field, values);
    return allowed(place->field, is_greatest ? range.max : range.min, values);
}
