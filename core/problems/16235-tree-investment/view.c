#include "forest.h"

static const char *const SEASONS[] = {"start", "spring", "summer", "autumn", "winter"};

typedef enum { LIVING, PARENT, NEW, DEAD } Fate;
static const char *const FATES[] = {"living", "parent", "new", "dead"};

void forest_view_setup(const Input *input, View *view) {
    SHOW(view, AS_NUMBER("size", input->supply.rows), AS_NUMBER("years", input->years),
         AS_BOARD("supply", &input->supply));
}

static void show_trees(View *view, int age, int count, Fate fate) {
    if (count > 0) {
        SHOW_ITEM(view, AS_NUMBER("age", age), AS_NUMBER("count", count),
                  AS_WORD("fate", FATES, fate));
    }
}

static void show_plot(View *view, const Plot *plot, Cell cell, Season season) {
    begin_record(view, NULL);
    SHOW(view, AS_CELL("cell", cell), AS_NUMBER("food", plot->food),
         AS_NUMBER("change", plot->food - plot->food_before));
    begin_list(view, "trees");
    for (const AgeGroup *group = plot->groups; group < plot->groups + plot->count; group++) {
        Fate in_autumn = group->age == 1 ? NEW : forest_bears_seed(group) ? PARENT : LIVING;
        show_trees(view, group->age, group->living, season == FOREST_AUTUMN ? in_autumn : LIVING);
        show_trees(view, group->age - 1, group->dead, DEAD);
    }
    end_list(view);
    end_record(view);
}

static void show_seeds_from(View *view, const Board *field, Cell cell) {
    for (int way = 0; way < DIRECTION_COUNT_WITH_DIAGONALS; way++) {
        Cell next = neighbour(cell, (Direction)way);
        if (board_has(field, next)) {
            SHOW_ITEM(view, AS_CELL("from", cell), AS_CELL("to", next));
        }
    }
}

void forest_view_state(const Input *input, const State *state, View *view) {
    const Board *field = &input->supply;
    SHOW(view, AS_NUMBER("year", state->year), AS_WORD("season", SEASONS, state->season),
         AS_NUMBER("living", state->living), AS_NUMBER("died", state->died),
         AS_NUMBER("born", state->born));
    Cell focus = forest_focus(input, state);
    if (board_has(field, focus)) {
        SHOW(view, AS_CELL("focus", focus));
    }
    begin_list(view, "plots");
    FOR_EACH_CELL(cell, field) {
        show_plot(view, &state->plots[forest_index(input, cell)], cell, state->season);
    }
    end_list(view);
    begin_list(view, "seeds");
    FOR_EACH_CELL(cell, field) {
        if (state->season == FOREST_AUTUMN && state->plots[forest_index(input, cell)].parents > 0) {
            show_seeds_from(view, field, cell);
        }
    }
    end_list(view);
}
