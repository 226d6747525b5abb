#include "free/plan.h"

#include "free/draw.h"

static uint8_t *chosen_at(const Plan *plan, const FormatLine *line, int item, const Field *field) {
    return &plan->chosen[item * line->field_count + (int)(field - line->fields)];
}

int draw_listed(Random *random, const Guarantee *guarantee, const FieldValues *values) {
    const Field *listed = &guarantee->values;
    int value = draw_evenly(random, listed, values);
    return field_is_word(listed) ? place_of_word(guarantee->field, listed->choices[value].word)
                                 : value;
}

static void plan_count(Plan *plan, const Guarantee *count, int items, const FieldValues *values,
                       bool takes_most, Random *random) {
    const Guarantee *list = plan->format->guarantees->list;
    int *vacant = memory_fit(&plan->vacant_memory, (size_t)items * sizeof *vacant);
    int vacancies = 0;
    int given = 0;
    for (int item = 0; item < items; item++) {
        int chosen = *chosen_at(plan, count->line, item, count->field);
        if (chosen == 0) {
            vacant[vacancies++] = item;
        } else {
            given += guarantee_lists(count, draw_listed(random, &list[chosen - 1], values), values);
        }
    }
    int least = count->terms[0].term ? expression_value(count->terms[0], values) : 0;
    int most = count->terms[1].term ? expression_value(count->terms[1], values) : least;
    most = clamped(most - given, RANGE(0, vacancies));
    least = clamped(least - given, RANGE(0, most));
    // A tiny board that is full of one value shows little.
    if (!takes_most && random_chance(random, 70)) {
        most = larger(least, smaller(most, vacancies / 3 + 1));
    }
    int wanted = takes_most ? most : random_between(random, least, most);
    for (; wanted > 0; wanted--) {
        int *taken = &vacant[random_between(random, 0, --vacancies)];
        *chosen_at(plan, count->line, *taken, count->field) = (uint8_t)(count - list + 1);
        *taken = vacant[vacancies];
    }
}

// Those with the least freedom come first, so that the others cannot take their room.
static int urgency(const Guarantee *count) {
    const Term *least = count->terms[0].term;
    return !least ? 0 : count->terms[1].term && count->terms[1].term != least ? 1 : 2;
}

void plan_line(Plan *plan, const GuaranteeTally *tally, const FormatLine *line,
               const FieldValues *values, bool takes_most, Random *random) {
    const Guarantees *guarantees = tally->format->guarantees;
    plan->format = tally->format;
    plan->cols = larger(expression_value(line->times, values), 0);
    int items = larger(expression_value(line->lines, values), 0) * plan->cols;
    plan->chosen = memory_zeroed(&plan->chosen_memory, (size_t)items * (size_t)line->field_count);
    for (int index = 0; index < guarantees->count; index++) {
        const Guarantee *guarantee = &guarantees->list[index];
        for (int item = 0; guarantee->line == line && item < items; item++) {
            Place place = {.line = line, .row = item / plan->cols, .col = item % plan->cols};
            if (guarantee_fixes(tally, guarantee, &place, values)) {
                *chosen_at(plan, line, item, guarantee->field) = (uint8_t)(index + 1);
            }
        }
    }
    for (int turn = 2; turn >= 0; turn--) {
        for (int index = 0; index < guarantees->count; index++) {
            const Guarantee *count = &guarantees->list[index];
            if (count->line == line && count->kind == GUARANTEE_COUNT && urgency(count) == turn) {
                plan_count(plan, count, items, values, takes_most, random);
            }
        }
    }
}

const Guarantee *planned_at(const Plan *plan, const Place *place) {
    int chosen = *chosen_at(plan, place->line, place->row * plan->cols + place->col, place->field);
    return chosen > 0 ? &plan->format->guarantees->list[chosen - 1] : NULL;
}

bool plan_reserves(const Plan *plan, const Field *field, int value, const FieldValues *values) {
    const Guarantees *guarantees = plan->format->guarantees;
    for (int index = 0; index < guarantees->count; index++) {
        const Guarantee *count = &guarantees->list[index];
        if (count->kind == GUARANTEE_COUNT && count->field == field && count->terms[1].term &&
            guarantee_lists(count, value, values)) {
            return true;
        }
    }
    return false;
}
