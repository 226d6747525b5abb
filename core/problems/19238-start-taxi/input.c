#include "taxi.h"

static const Binding BINDINGS[] = {
    {BIND_BOARD("cell", map)},
    {BIND("count", count)},
    {BIND("fuel", fuel)},
    {BIND("taxi_row", taxi.row)},
    {BIND("taxi_col", taxi.col)},
    {BIND_ITEMS("start_row", passengers, start.row)},
    {BIND_ITEMS("start_col", passengers, start.col)},
    {BIND_ITEMS("goal_row", passengers, goal.row)},
    {BIND_ITEMS("goal_col", passengers, goal.col)},
    {0},
};

static bool is_wall(const Input *input, Cell stated) {
    return input->map.at[stated.row - 1][stated.col - 1] == TAXI_WALL;
}

static Message on_wall(const char *id, Cell stated) {
    return MESSAGE(id, NUMBER("row", stated.row), NUMBER("col", stated.col));
}

static void check_passenger(Reader *reader, Input *input, Slice name, int index) {
    if (!slice_equals(name, "passenger")) {
        return;
    }
    const Passenger *passenger = &input->passengers[index];
    int other = taxi_passenger_on(input, taxi_from_zero(passenger->start), index);
    Span line = read_line_span(reader);
    if (other < index) {
        read_reject(reader, line, MESSAGE("start_shared", NUMBER("other", other + 1)));
    } else if (is_wall(input, passenger->start)) {
        read_reject(reader, line, on_wall("start_on_wall", passenger->start));
    } else if (is_wall(input, passenger->goal)) {
        read_warn(reader, line, on_wall("goal_on_wall", passenger->goal));
    } else if (same_cell(passenger->start, passenger->goal)) {
        read_warn(reader, line, PLAIN_MESSAGE("goal_is_start"));
    }
}

static void check_taxi(Reader *reader, Input *input) {
    if (is_wall(input, input->taxi)) {
        read_reject(reader, read_header_span(reader), on_wall("taxi_on_wall", input->taxi));
    }
}

// The first open cell from `stated` on, row by row, that holds 0 in `taken`. If there is none, a
// wall makes way.
static Cell settle(Board *map, const Board *taken, Cell stated) {
    Cell cell = {smaller(stated.row, map->rows) - 1, smaller(stated.col, map->cols) - 1};
    int cells = map->rows * map->cols;
    for (int tried = 0; BOARD_AT(taken, cell) || (BOARD_AT(map, cell) && tried < cells); tried++) {
        cell = cell_wrapped(board_next(map, cell), map->rows, map->cols);
    }
    BOARD_AT(map, cell) = TAXI_OPEN;
    return cell;
}

void taxi_repair(Input *input) {
    Board *map = &input->map;
    Board taken = {0};
    input->count = smaller(input->count, map->rows * map->cols);
    input->taxi = taxi_from_one(settle(map, &taken, input->taxi));
    Passenger *end = input->passengers + input->count;
    for (Passenger *passenger = input->passengers; passenger < end; passenger++) {
        Cell start = settle(map, &taken, passenger->start);
        BOARD_AT(&taken, start) = 1;
        passenger->start = taxi_from_one(start);
    }
    taken = (Board){0};
    for (Passenger *passenger = input->passengers; passenger < end; passenger++) {
        Cell start = taxi_from_zero(passenger->start);
        BOARD_AT(&taken, start) = 1;
        passenger->goal = taxi_from_one(settle(map, &taken, passenger->goal));
        BOARD_AT(&taken, start) = 0;
    }
}

DEFINE_PROBLEM(taxi, .bindings = BINDINGS, .checks = {.item = check_passenger, .input = check_taxi},
               .repair = taxi_repair, .edit = taxi_edit, .generate = taxi_generate,
               .view_setup = taxi_view_setup, .mark = taxi_mark);
