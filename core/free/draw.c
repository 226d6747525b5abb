#include "free/draw.h"

// An alternative is as likely as it has values, up to this many.
enum { HEAVIEST_CHOICE = 8 };

bool is_allowed(const Field *field, int value, const FieldValues *values) {
    return within(value, field_range(field, values)) && field_allows(field, value, values);
}

// The values of one alternative: `count` of them from `first`, a step apart.
typedef struct {
    int first;
    int count;
} Steps;

static Steps steps_of(const Field *field, int choice, const FieldValues *values) {
    if (field_is_word(field)) {
        return (Steps){choice, 1};
    }
    int min = expression_value(field->choices[choice].min, values);
    int max = expression_value(field->choices[choice].max, values);
    return (Steps){min, max < min ? 0 : (max - min) / field->step + 1};
}

static Steps draw_choice(Random *random, const Field *field, const FieldValues *values) {
    int total = 0;
    for (int choice = 0; choice < field->choice_count; choice++) {
        total += smaller(steps_of(field, choice, values).count, HEAVIEST_CHOICE);
    }
    int left = total > 0 ? random_between(random, 0, total - 1) : 0;
    for (int choice = 0; choice < field->choice_count; choice++) {
        Steps steps = steps_of(field, choice, values);
        left -= smaller(steps.count, HEAVIEST_CHOICE);
        if (left < 0) {
            return steps;
        }
    }
    return (Steps){INT32_MIN, 1};
}

// `places` count steps from the first value, and are cut to those that exist.
static int draw_within(Random *random, const Field *field, Steps steps, Range places) {
    int last = smaller(places.max, steps.count - 1);
    return steps.first + field->step * random_between(random, smaller(places.min, last), last);
}

int draw_evenly(Random *random, const Field *field, const FieldValues *values) {
    return draw_within(random, field, draw_choice(random, field, values), RANGE(0, INT32_MAX));
}

// Of a range such as -1000..1000, the small values are those round 0.
static int draw_low(Random *random, const Field *field, Steps steps, int most) {
    int zero = steps.first < 0 && steps.count > 1 ? -steps.first / field->step : 0;
    zero = smaller(zero, steps.count - 1);
    return draw_within(random, field, steps, RANGE(larger(zero - most, 0), zero + most));
}

static bool is_exponent_in(const Term *term, const Field *field) {
    return term && term->left &&
           ((term->operation == '^' &&
             expression_mentions((Expression){.term = term->right}, field)) ||
            is_exponent_in(term->left, field) || is_exponent_in(term->right, field));
}

// How far above its least it goes for each step of a board's side: lists may be longer.
static int size_growth(const Format *format, const Field *field, int reach) {
    int growth = 3 * reach + 1;
    for (const FormatLine *line = format->lines; line < format->lines + format->line_count;
         line++) {
        if (is_exponent_in(line->lines.term, field) || is_exponent_in(line->times.term, field)) {
            return reach / 3;
        }
        bool counts =
            expression_mentions(line->lines, field) || expression_mentions(line->times, field);
        bool is_plain_list = !line_is_grid(line) && (expression_field(line->lines) >= 0 ||
                                                     expression_field(line->times) >= 0);
        if (expression_mentions(line->groups, field)) {
            return reach / 2;
        }
        growth = counts && !is_plain_list ? reach : growth;
    }
    return field_is_count(format, field) ? growth : reach + 1;
}

// A value that comes once: a size, or a number such as that of the steps to take.
static int draw_single(Drawing *drawing, const Field *field, const FieldValues *values) {
    enum { MID_REACH = 9 };
    Random *random = drawing->random;
    Steps steps = draw_choice(random, field, values);
    if (drawing->sizing >= SIZING_MAX) {
        bool is_least = drawing->sizing == SIZING_LOPSIDED && random_chance(random, 50);
        int end = is_least ? 0 : steps.count - 1;
        return draw_within(random, field, steps, RANGE(end, end));
    }
    bool is_tiny = drawing->sizing == SIZING_TINY;
    int reach = drawing->reach + (is_tiny ? 0 : MID_REACH / 2);
    if (field->is_size) {
        int most = (size_growth(drawing->format, field, reach) + field->step / 2) / field->step;
        return draw_within(random, field, steps, RANGE(is_tiny ? 0 : most / 3, most));
    }
    int most = random_chance(random, 60) ? 2 * reach + 3 : is_tiny ? 20 * reach + 20 : 300;
    return draw_low(random, field, steps, most);
}

static void choose_spread(Drawing *drawing, const Place *place, const FieldValues *values) {
    static const Spread spreads[] = {SPREAD_EVEN, SPREAD_EVEN, SPREAD_EVEN,   SPREAD_LOW,
                                     SPREAD_LOW,  SPREAD_ENDS, SPREAD_SPARSE, SPREAD_FEW};
    static const int low_widths[] = {1, 2, 3, 5, 10, 30};
    const Field *field = place->field;
    Random *random = drawing->random;
    int *favourites = drawing->of[field->index].favourites;
    Spread spread = spreads[random_between(random, 0, COUNT_OF(spreads) - 1)];
    // Boards mostly have an empty value, which is 0 or the first sign.
    bool has_empty = line_is_grid(place->line) && is_allowed(field, 0, values);
    spread = has_empty && random_chance(random, 35) ? SPREAD_SPARSE : spread;
    for (int index = 0; index < DRAWING_FAVOURITES; index++) {
        favourites[index] = draw_evenly(random, field, values);
    }
    if (has_empty && random_chance(random, 80)) {
        favourites[0] = 0;
    }
    drawing->of[field->index].spread = spread;
    drawing->of[field->index].strength =
        spread == SPREAD_LOW ? low_widths[random_between(random, 0, COUNT_OF(low_widths) - 1)]
                             : random_between(random, 30, 90);
}

int draw_value(Drawing *drawing, const Place *place, const FieldValues *values) {
    const Field *field = place->field;
    Random *random = drawing->random;
    if (!line_repeats(place->line)) {
        return draw_single(drawing, field, values);
    }
    if (drawing->of[field->index].spread == SPREAD_UNCHOSEN) {
        choose_spread(drawing, place, values);
    }
    Spread spread = drawing->of[field->index].spread;
    int strength = drawing->of[field->index].strength;
    if (spread == SPREAD_FEW || (spread == SPREAD_SPARSE && random_chance(random, strength))) {
        int index = spread == SPREAD_FEW ? random_between(random, 0, DRAWING_FAVOURITES - 1) : 0;
        int favourite = drawing->of[field->index].favourites[index];
        if (is_allowed(field, favourite, values)) {
            return favourite;
        }
    }
    Steps steps = draw_choice(random, field, values);
    if (spread == SPREAD_LOW) {
        return draw_low(random, field, steps, strength);
    }
    return steps.first + field->step * (spread == SPREAD_ENDS ? random_edgy : random_between)(
                                           random, 0, steps.count - 1);
}
