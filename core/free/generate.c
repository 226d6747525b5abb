#include "free/generate.h"

#include "format/generate.h"
#include "free/draw.h"
#include "free/plan.h"

enum {
    MOST_ATTEMPTS = 30,
    LEAST_WORK = 8000, // values that may be drawn for one input, in all of its attempts
    WORK_FOR_A_VALUE = 50,
    MOST_WORK = 2000000,
    TINY_REACH = 4,
    TRIES_FOR_A_VALUE = 30,
    STYLED_TRIES = 3, // after these, an item's values are drawn evenly
    TRIES_FOR_AN_ITEM = 200,
    TRIES_FOR_EACH_EARLIER_ITEM = 8 // the last number of a permutation is hard to hit
};

typedef struct {
    const Format *format;
    Wanted wanted;
    Drawing drawing;
    GuaranteeTally tally;
    Plan plan;
    int caps[FORMAT_MAX_FIELDS]; // on counts: as many items as an earlier attempt found room for
    bool has_new_cap;
    int written; // values, in this attempt
    int most_written;
    Obstacle obstacle;
    Text *out;
} Generation;

static bool may_go_on(const Generation *generation) {
    return generation->obstacle.work <
           smaller(LEAST_WORK + WORK_FOR_A_VALUE * generation->most_written, MOST_WORK);
}

// The gaps leave room for the items that are still to come.
static bool draw_increasing(Generation *generation, const Place *place, const FieldValues *values,
                            int *value) {
    const Guarantees *guarantees = generation->format->guarantees;
    for (int index = 0; index < guarantees->count; index++) {
        if (guarantees->list[index].kind != GUARANTEE_INCREASING ||
            guarantees->list[index].field != place->field) {
            continue;
        }
        const Field *field = place->field;
        Random *random = generation->drawing.random;
        int cols = generation->tally.of[index].cols;
        int left = (generation->tally.of[index].rows - place->row) * cols - place->col;
        Range range = field_range(field, values);
        int previous = generation->tally.of[index].previous;
        int64_t least = previous < range.min ? range.min : (int64_t)previous + field->step;
        if (least > range.max) {
            return false;
        }
        int room = larger((int)((range.max - least) / field->step) - (left - 1), 0);
        int widest = left <= 2 ? room : smaller(room, room / left * 2 + 1);
        if (generation->wanted.sizing <= SIZING_MID && random_chance(random, 90)) {
            widest = smaller(widest, generation->drawing.reach + 1);
        }
        *value = (int)least + field->step * random_between(random, 0, widest);
        return true;
    }
    return false;
}

static int draw_once(Generation *generation, const Place *place, const FieldValues *values,
                     int tries) {
    Random *random = generation->drawing.random;
    const Guarantee *planned = planned_at(&generation->plan, place);
    int value = 0;
    generation->obstacle.work++;
    if (planned) {
        return draw_listed(random, planned, values);
    }
    if (tries < STYLED_TRIES && draw_increasing(generation, place, values, &value)) {
        return value;
    }
    if (tries == 0 && generation->wanted.boundary != NO_BOUNDARY) {
        return boundary_value(
            &(BoundaryInput){generation->format, generation->wanted.boundary, random}, place,
            values);
    }
    // An even draw would make a tiny input's size huge.
    bool is_small_size = place->field->is_size && generation->wanted.sizing <= SIZING_MID;
    return tries < STYLED_TRIES || is_small_size ? draw_value(&generation->drawing, place, values)
                                                 : draw_evenly(random, place->field, values);
}

static bool draw_field(Generation *generation, const Place *place, FieldValues *values, int tries) {
    const Field *field = place->field;
    const Guarantee *planned = planned_at(&generation->plan, place);
    int cap = generation->caps[field->index];
    for (int again = 0; again < TRIES_FOR_A_VALUE; again++) {
        int value = draw_once(generation, place, values, tries + again);
        value = value > cap && is_allowed(field, cap, values) ? cap : value;
        // If every value is reserved, the count at the end of the line decides.
        if (is_allowed(field, value, values) &&
            (planned || again + 1 == TRIES_FOR_A_VALUE ||
             !plan_reserves(&generation->plan, field, value, values))) {
            values->of[field->index] = value;
            return true;
        }
    }
    generation->obstacle.guarantee = planned;
    generation->obstacle.field = field;
    return false;
}

// Only the values that break a guarantee are drawn again, and those that no longer fit them.
static bool draw_item(Generation *generation, Place item, FieldValues *values) {
    const FormatLine *line = item.line;
    int earlier = item.row * generation->plan.cols + item.col;
    const Guarantee *broken = NULL;
    for (int tries = 0;
         tries < TRIES_FOR_AN_ITEM + TRIES_FOR_EACH_EARLIER_ITEM * earlier && may_go_on(generation);
         tries++) {
        bool is_drawn = true;
        for (int index = 0; index < line->field_count && is_drawn; index++) {
            item.field = &line->fields[index];
            if (!broken || guarantee_mentions(broken, item.field) ||
                !is_allowed(item.field, values->of[item.field->index], values)) {
                is_drawn = draw_field(generation, &item, values, tries);
            }
        }
        broken = is_drawn ? guarantee_broken_by(&generation->tally, &item, values) : NULL;
        if (is_drawn && !broken) {
            return true;
        }
        if (!is_drawn && (item.field == line->fields || tries > TRIES_FOR_A_VALUE)) {
            return false;
        }
        generation->obstacle.guarantee = broken ? broken : generation->obstacle.guarantee;
    }
    return false;
}

static void write_item(const FormatLine *line, bool ends_line, const FieldValues *values,
                       Text *out) {
    for (int index = 0; index < line->field_count; index++) {
        const Field *field = &line->fields[index];
        write_value(field, values->of[field->index], out);
        bool is_last = ends_line && index + 1 == line->field_count;
        text_add(out, is_last ? "\n" : line->is_packed ? "" : " ");
    }
}

static void cap_count(Generation *generation, const Place *failed) {
    const FormatLine *line = failed->line;
    int count = expression_field(line->lines.term ? line->lines : line->times);
    int drawn = line->lines.term ? failed->row : failed->col;
    if (count >= 0 && !line_is_grid(line) && drawn > 0 && drawn < generation->caps[count]) {
        generation->caps[count] = drawn;
        generation->has_new_cap = true;
    }
}

static bool generate_line(void *context, Place item, FieldValues *values) {
    Generation *generation = context;
    const FormatLine *line = item.line;
    int rows = expression_value(line->lines, values);
    int cols = expression_value(line->times, values);
    Random *random = generation->drawing.random;
    bool takes_most = generation->wanted.sizing >= SIZING_MAX && random_chance(random, 50);
    guarantees_begin_line(&generation->tally, line, values);
    plan_line(&generation->plan, &generation->tally, line, values, takes_most, random);
    generation->obstacle.work++;
    for (item.row = 0; item.row < rows; item.row++) {
        for (item.col = 0; item.col < cols; item.col++) {
            if (!draw_item(generation, item, values)) {
                cap_count(generation, &item);
                return false;
            }
            guarantees_add_item(&generation->tally, &item, values);
            generation->written += line->field_count;
            generation->most_written = larger(generation->most_written, generation->written);
            write_item(line, item.col + 1 == cols, values, generation->out);
        }
    }
    const Guarantee *broken = guarantees_end_line(&generation->tally, line, values);
    generation->obstacle.guarantee = broken ? broken : generation->obstacle.guarantee;
    return !broken;
}

bool generate_guaranteed(const Format *format, Wanted wanted, Random *random, Text *out,
                         Obstacle *obstacle) {
    static Generation generation;
    generation.format = format;
    generation.wanted = wanted;
    generation.out = out;
    generation.obstacle = (Obstacle){0};
    generation.most_written = 0;
    generation.has_new_cap = false;
    int reach = random_between(random, 0, TINY_REACH);
    Random start = *random;
    bool is_made = false;
    for (int attempt = 0; !is_made && attempt < MOST_ATTEMPTS && may_go_on(&generation);
         attempt++) {
        // With a shorter list, the same sizes get another try. Otherwise they may grow.
        if (generation.has_new_cap) {
            *random = start;
        } else {
            start = *random;
            reach += attempt % 3 == 2;
            for (int index = 0; index < FORMAT_MAX_FIELDS; index++) {
                generation.caps[index] = INT32_MAX;
            }
        }
        generation.has_new_cap = false;
        generation.drawing = (Drawing){format, wanted.sizing, random, .reach = reach};
        guarantees_start(&generation.tally, format);
        text_clear(out);
        generation.written = 0;
        is_made = format_visit_lines(format, generate_line, &generation) && out->length > 0;
    }
    if (!is_made) {
        text_clear(out);
    }
    if (obstacle) {
        *obstacle = generation.obstacle;
    }
    return is_made;
}
