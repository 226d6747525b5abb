#include "base/packed_cell.h"
#include "taxi.h"

static bool is_in_use(const Input *input, Cell cell) {
    bool is_used = same_cell(taxi_from_zero(input->taxi), cell);
    for (int passenger = 0; passenger < input->count; passenger++) {
        is_used |= same_cell(taxi_start_of(input, passenger), cell) ||
                   same_cell(taxi_goal_of(input, passenger), cell);
    }
    return is_used;
}

// Gives the passenger on `start` a new goal, or adds one there.
static EditResult set_trip(Input *input, Cell start, Cell goal) {
    if (!board_has(&input->map, start) || same_cell(start, goal)) {
        return edit_impossible();
    }
    if (BOARD_AT(&input->map, start) == TAXI_WALL || BOARD_AT(&input->map, goal) == TAXI_WALL) {
        return edit_refused(PLAIN_MESSAGE("wall_is_here"));
    }
    int passenger = taxi_passenger_on(input, start, input->count);
    input->passengers[passenger] = (Passenger){taxi_from_one(start), taxi_from_one(goal)};
    input->count = larger(input->count, passenger + 1);
    return edit_made(0);
}

static EditResult remove_passenger(Input *input, Cell start) {
    int passenger = taxi_passenger_on(input, start, input->count);
    if (passenger == input->count) {
        return edit_refused(PLAIN_MESSAGE("no_passenger"));
    }
    if (input->count == 1) {
        return edit_refused(PLAIN_MESSAGE("last_passenger"));
    }
    for (input->count--; passenger < input->count; passenger++) {
        input->passengers[passenger] = input->passengers[passenger + 1];
    }
    return edit_made(0);
}

EditResult taxi_edit(Input *input, const State *state, const Edit *edit) {
    Cell cell = edit->cell;
    if (edit_is(edit, "clear")) {
        input->count = 1;
        return edit_by_format(input, edit);
    }
    if (edit_is(edit, "resize") || !board_has(&input->map, cell)) {
        return edit_by_format(input, edit);
    }
    if (edit_is(edit, "trip")) {
        return set_trip(input, cell_unpacked(edit->values[2]), cell);
    }
    if (edit_is(edit, "remove")) {
        return remove_passenger(input, cell);
    }
    if (!edit_is(edit, "taxi")) {
        return is_in_use(input, cell) ? edit_refused(PLAIN_MESSAGE("cell_in_use"))
                                      : edit_by_format(input, edit);
    }
    if (BOARD_AT(&input->map, cell) == TAXI_WALL) {
        return edit_refused(PLAIN_MESSAGE("wall_is_here"));
    }
    input->taxi = taxi_from_one(cell);
    return edit_made(0);
}
