// A sentence gives a season's totals, and the one cell that shows its rule best.
#include "forest.h"

// From the least worth telling to the most. Only a mistake leads to the last.
typedef enum { NO_TREE, ALL_FED, JUST_ENOUGH, STARVED, CROWDED_OUT, OUT_OF_TURN } Meal;

static const AgeGroup *youngest_dead(const Plot *plot) {
    for (const AgeGroup *group = plot->groups; group < plot->groups + plot->count; group++) {
        if (group->dead > 0) {
            return group;
        }
    }
    return NULL;
}

static int count_dead(const Plot *plot) {
    int dead = 0;
    for (int index = 0; index < plot->count; index++) {
        dead += plot->groups[index].dead;
    }
    return dead;
}

static Meal meal_in(const Plot *plot) {
    const AgeGroup *hungry = youngest_dead(plot);
    if (!hungry) {
        return plot->count == 0 ? NO_TREE : plot->food == 0 ? JUST_ENOUGH : ALL_FED;
    }
    bool had_enough = plot->food >= hungry->age - 1 || plot->food > plot->food_before;
    for (const AgeGroup *older = hungry + 1; older < plot->groups + plot->count; older++) {
        had_enough |= older->living > 0;
    }
    return had_enough ? OUT_OF_TURN : plot->groups[0].living > 0 ? CROWDED_OUT : STARVED;
}

// 0 where there is nothing to tell.
static int worth_telling(const Plot *plot, Season season) {
    switch (season) {
    case FOREST_SPRING:
        return meal_in(plot) > ALL_FED ? (int)meal_in(plot) : 0;
    case FOREST_SUMMER:
        return youngest_dead(plot) ? 1 + plot->food - plot->food_before : 0;
    case FOREST_AUTUMN:
        return plot->parents;
    default:
        return 0;
    }
}

Cell forest_focus(const Input *input, const State *state) {
    Cell focus = {-1, -1};
    int best = 0;
    FOR_EACH_CELL(cell, &input->supply) {
        int worth = worth_telling(&state->plots[forest_index(input, cell)], state->season);
        if (worth > best) {
            best = worth;
            focus = cell;
        }
    }
    return focus;
}

static Message narrate_spring(const State *state, const Plot *plot) {
    static const char *const IDS[] = {[JUST_ENOUGH] = "just_enough",
                                      [STARVED] = "starved",
                                      [CROWDED_OUT] = "crowded_out",
                                      [OUT_OF_TURN] = "out_of_turn"};
    const AgeGroup *hungry = youngest_dead(plot);
    const AgeGroup *last = hungry ? hungry : &plot->groups[plot->count - 1];
    return MESSAGE(IDS[meal_in(plot)], NUMBER("year", state->year), NUMBER("age", last->age - 1),
                   NUMBER("food", plot->food), NUMBER("died", state->died));
}

static Message narrate_cell(const State *state, const Plot *plot) {
    if (state->season == FOREST_SPRING) {
        return narrate_spring(state, plot);
    }
    if (state->season == FOREST_SUMMER) {
        return MESSAGE("rotted", NUMBER("dead", count_dead(plot)),
                       NUMBER("gain", plot->food - plot->food_before));
    }
    return MESSAGE("seeded", NUMBER("parents", plot->parents), NUMBER("born", state->born));
}

Message forest_narrate(const Input *input, const State *state) {
    Cell focus = forest_focus(input, state);
    if (board_has(&input->supply, focus)) {
        Message message = narrate_cell(state, &state->plots[forest_index(input, focus)]);
        message_add(&message, (Slot)NUMBER("row", focus.row + 1));
        message_add(&message, (Slot)NUMBER("col", focus.col + 1));
        return message;
    }
    const char *const ids[] = {"started", state->living > 0 ? "fed" : "bare", "no_dead", "no_seed",
                               state->year < input->years ? "supplied" : "finished"};
    return MESSAGE(ids[state->season], NUMBER("year", state->year), NUMBER("trees", state->living));
}

const char *forest_mark(const State *state) {
    if (state->season == FOREST_SPRING && state->died > 0) {
        return "died";
    }
    return state->season == FOREST_AUTUMN && state->born > 0 ? "seeded" : NULL;
}
