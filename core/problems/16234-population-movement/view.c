#include "population.h"

// One side of a country.
typedef struct {
    Cell cell;
    Direction side;
} Border;

// Of the open ones, each is met once: from the country with more people.
static bool flows_out(const Input *input, const Board *people, Border border) {
    Cell next = neighbour(border.cell, border.side);
    return board_has(people, next) &&
           within(BOARD_AT(people, border.cell) - BOARD_AT(people, next), input->gaps);
}

static int list_open_borders(const Input *input, const State *state, Border *borders) {
    int count = 0;
    FOR_EACH_CELL(cell, &state->people) {
        for (Direction side = NORTH; side <= WEST; side++) {
            if (flows_out(input, &state->people, (Border){cell, side})) {
                borders[count++] = (Border){cell, side};
            }
        }
    }
    return count;
}

static int people_beyond(const State *state, Border border) {
    return BOARD_AT(&state->people, neighbour(border.cell, border.side));
}

static bool is_shut_within_union(const Input *input, const State *state, Border border) {
    Cell next = neighbour(border.cell, border.side);
    int number = BOARD_AT(&state->numbers, border.cell);
    return number > 0 && board_has(&state->numbers, next) &&
           BOARD_AT(&state->numbers, next) == number &&
           !population_opens(BOARD_AT(&state->people, border.cell), people_beyond(state, border),
                             input->gaps);
}

// The union of a mistake's model may hold countries that no open borders lead between.
static bool has_way_round(const Input *input, const State *state, Border border) {
    Board reached = {0};
    Cell members[POPULATION_MAX_CELLS];
    group_fill(&state->people, border.cell, population_opens, input->gaps, &reached, 1, members);
    return BOARD_AT(&reached, neighbour(border.cell, border.side));
}

// The first shut border between two members of one union.
static bool find_detour(const Input *input, const State *state, Border *border) {
    FOR_EACH_CELL(cell, &state->people) {
        for (Direction side = EAST; side <= SOUTH; side++) {
            *border = (Border){cell, side};
            if (is_shut_within_union(input, state, *border)) {
                return has_way_round(input, state, *border);
            }
        }
    }
    return false;
}

static Union largest_union(const State *state) {
    Union largest = state->unions[0];
    for (int index = 1; index < state->union_count; index++) {
        largest = state->unions[index].size > largest.size ? state->unions[index] : largest;
    }
    return largest;
}

static Message narrate_opening(const Input *input, const State *state) {
    Border borders[2 * POPULATION_MAX_CELLS];
    borders[0] = (Border){0};
    int count = list_open_borders(input, state, borders);
    int more = BOARD_AT(&state->people, borders[0].cell);
    int fewer = people_beyond(state, borders[0]);
    return MESSAGE("opened", NUMBER("day", state->days + 1), NUMBER("count", count),
                   NUMBER("least", input->gaps.min), NUMBER("most", input->gaps.max),
                   NUMBER("more", more), NUMBER("fewer", fewer), NUMBER("gap", more - fewer));
}

static Message narrate_unions(const Input *input, const State *state) {
    Border detour;
    if (find_detour(input, state, &detour)) {
        Cell other = neighbour(detour.cell, detour.side);
        return MESSAGE("united_by_detour", NUMBER("count", state->union_count),
                       NUMBER("row", detour.cell.row + 1), NUMBER("col", detour.cell.col + 1),
                       NUMBER("other_row", other.row + 1), NUMBER("other_col", other.col + 1));
    }
    Union largest = largest_union(state);
    return MESSAGE(state->union_count > 1 ? "united_several" : "united",
                   NUMBER("count", state->union_count), NUMBER("size", largest.size),
                   NUMBER("total", largest.total));
}

static Message narrate_move(const State *state) {
    Union largest = largest_union(state);
    int lost = largest.total % largest.size;
    const char *alone = lost > 0 ? "moved_with_remainder" : "moved";
    return MESSAGE(state->union_count > 1 ? "moved_several" : alone,
                   NUMBER("count", state->union_count), NUMBER("size", largest.size),
                   NUMBER("total", largest.total), NUMBER("average", population_average(largest)),
                   NUMBER("lost", lost), NUMBER("days", state->days));
}

Message population_narrate(const Input *input, const State *state) {
    switch (state->phase) {
    case POPULATION_OPENED:
        return narrate_opening(input, state);
    case POPULATION_UNITED:
        return narrate_unions(input, state);
    case POPULATION_MOVED:
        return narrate_move(state);
    default:
        return MESSAGE(state->phase == POPULATION_STARTED ? "started" : "stopped",
                       NUMBER("least", input->gaps.min), NUMBER("most", input->gaps.max),
                       NUMBER("days", state->days));
    }
}

const char *population_mark(const State *state) {
    return state->phase == POPULATION_UNITED && state->union_count > 1 ? "several" : NULL;
}

void population_view_setup(const Input *input, View *view) {
    Range people = {POPULATION_MAX_PEOPLE, 0};
    FOR_EACH_CELL(cell, &input->people) {
        int own = BOARD_AT(&input->people, cell);
        people = RANGE(smaller(people.min, own), larger(people.max, own));
    }
    SHOW(view, AS_NUMBER("side", input->people.rows), AS_NUMBER("least", input->gaps.min),
         AS_NUMBER("most", input->gaps.max), AS_NUMBER("lowest", people.min),
         AS_NUMBER("highest", people.max));
}

static void show_borders(const Input *input, const State *state, View *view) {
    Border borders[2 * POPULATION_MAX_CELLS];
    bool are_open = state->phase == POPULATION_OPENED || state->phase == POPULATION_UNITED;
    int count = are_open ? list_open_borders(input, state, borders) : 0;
    begin_list(view, "borders");
    for (const Border *border = borders; border < borders + count; border++) {
        int gap = BOARD_AT(&state->people, border->cell) - people_beyond(state, *border);
        SHOW_ITEM(view, AS_CELL("cell", border->cell), AS_DIRECTION("side", border->side),
                  AS_NUMBER("gap", gap));
    }
    end_list(view);
    Border detour;
    if (state->phase == POPULATION_UNITED && find_detour(input, state, &detour)) {
        SHOW_RECORD(view, "detour", AS_CELL("cell", detour.cell),
                    AS_DIRECTION("side", detour.side));
    }
}

// They are numbered again in reading order, as a scan of the whole land would meet them.
static void show_unions(const State *state, View *view) {
    bool are_formed = state->phase == POPULATION_UNITED || state->phase == POPULATION_MOVED;
    int shown_numbers[COUNT_OF(state->unions) + 1] = {0};
    int count = 0;
    Board numbers = {.rows = state->people.rows, .cols = state->people.cols};
    begin_list(view, "unions");
    FOR_EACH_CELL(cell, &numbers) {
        int number = are_formed ? BOARD_AT(&state->numbers, cell) : 0;
        if (number > 0 && shown_numbers[number] == 0) {
            Union joined = state->unions[number - 1];
            shown_numbers[number] = ++count;
            SHOW_ITEM(view, AS_CELL("cell", cell), AS_NUMBER("size", joined.size),
                      AS_NUMBER("total", joined.total),
                      AS_NUMBER("average", population_average(joined)));
        }
        BOARD_AT(&numbers, cell) = shown_numbers[number];
    }
    end_list(view);
    SHOW(view, AS_BOARD("numbers", &numbers));
}

void population_view_state(const Input *input, const State *state, View *view) {
    SHOW(view, AS_BOARD("people", &state->people), AS_NUMBER("days", state->days),
         AS_NUMBER("total", board_sum(&state->people)));
    show_borders(input, state, view);
    show_unions(state, view);
}
