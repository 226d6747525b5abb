#include "heaters.h"

static const Binding BINDINGS[] = {
    {BIND("target", target)},
    {BIND_BOARD("cell", room)},
    {BIND("wall_count", wall_count)},
    {BIND_ITEMS("wall_row", walls, row)},
    {BIND_ITEMS("wall_col", walls, col)},
    {BIND_ITEMS("wall_side", walls, side)},
    {0},
};

#define WATCHED_CODES RANGE(HEATERS_WATCHED, HEATERS_WATCHED)

static bool faces(const Input *input, Cell cell, Direction way) {
    return heaters_stands_on(input, cell) && heaters_facing(input, cell) == way;
}

static bool faces_out(const Input *input, Cell cell) {
    return heaters_stands_on(input, cell) &&
           !board_has(&input->room, neighbour(cell, heaters_facing(input, cell)));
}

static void turn_heater(Input *input, Cell cell, Direction way) {
    static const int codes[] = {HEATERS_UP, HEATERS_RIGHT, HEATERS_DOWN, HEATERS_LEFT};
    BOARD_AT(&input->room, cell) = codes[way];
}

static bool is_inside(const Input *input, Wall wall) {
    Cell cell = heaters_wall_cell(wall);
    return board_has(&input->room, cell) &&
           board_has(&input->room, neighbour(cell, heaters_wall_way(wall)));
}

const char *heaters_wall_fault(const Input *input, Wall wall) {
    Cell cell = heaters_wall_cell(wall);
    Direction way = heaters_wall_way(wall);
    if (!is_inside(input, wall)) {
        return "wall_outside";
    }
    if (heaters_is_walled(input, cell, way)) {
        return "wall_repeated";
    }
    bool is_faced = faces(input, cell, way) || faces(input, neighbour(cell, way), reversed(way));
    return is_faced ? "wall_at_heater" : NULL;
}

static void mark_wall(Input *input, Wall wall) {
    Cell cell = heaters_wall_cell(wall);
    Direction way = heaters_wall_way(wall);
    Cell other = neighbour(cell, way);
    input->walled[cell.row][cell.col] |= (uint8_t)(1 << way);
    input->walled[other.row][other.col] |= (uint8_t)(1 << reversed(way));
}

// The id of what the room lacks, or NULL.
static const char *room_fault(const Input *input) {
    if (board_count(&input->room, HEATERS_CODES) == 0) {
        return "no_heater";
    }
    return board_count(&input->room, WATCHED_CODES) == 0 ? "no_watched" : NULL;
}

static void check_cell(Reader *reader, const Input *input, Cell cell) {
    if (faces_out(input, cell)) {
        read_warn(reader, read_value_span(reader), PLAIN_MESSAGE("faces_out"));
    }
}

static void check_wall(Reader *reader, Input *input, Slice name, int index) {
    if (!slice_equals(name, "wall")) {
        return;
    }
    const char *fault = heaters_wall_fault(input, input->walls[index]);
    if (fault) {
        read_warn(reader, read_line_span(reader), PLAIN_MESSAGE(fault));
    }
    if (is_inside(input, input->walls[index])) {
        mark_wall(input, input->walls[index]);
    }
}

static void check_room(Reader *reader, Input *input) {
    const char *fault = room_fault(input);
    if (fault) {
        read_warn(reader, read_header_span(reader), PLAIN_MESSAGE(fault));
    }
}

// Keeps as many walls as break no guarantee.
static void drop_faulty_walls(Input *input) {
    int count = input->wall_count;
    memset(input->walled, 0, sizeof input->walled);
    input->wall_count = 0;
    for (const Wall *wall = input->walls; wall < input->walls + count; wall++) {
        if (input->wall_count < input->room.rows * input->room.cols &&
            !heaters_wall_fault(input, *wall)) {
            mark_wall(input, *wall);
            input->walls[input->wall_count++] = *wall;
        }
    }
}

// Puts `code` on the first plain cell, or else on the first cell, if the room has none of `codes`.
static void provide(Board *room, Range codes, int code) {
    if (board_count(room, codes) == 0) {
        Cell plain = board_find(room, 0);
        Cell cell = board_has(room, plain) ? plain : (Cell){0, 0};
        BOARD_AT(room, cell) = code;
    }
}

// A heater that faces out turns round, and a wall above the first row goes below it.
void heaters_repair(Input *input) {
    provide(&input->room, HEATERS_CODES, HEATERS_RIGHT);
    provide(&input->room, WATCHED_CODES, HEATERS_WATCHED);
    FOR_EACH_CELL(cell, &input->room) {
        if (faces_out(input, cell)) {
            turn_heater(input, cell, reversed(heaters_facing(input, cell)));
        }
    }
    for (Wall *wall = input->walls; wall < input->walls + input->wall_count; wall++) {
        wall->row += wall->side == HEATERS_TOP_SIDE && wall->row == 1;
    }
    drop_faulty_walls(input);
}

static EditResult toggle_wall(Input *input, Cell cell, Direction way) {
    Cell named = way == SOUTH || way == WEST ? neighbour(cell, way) : cell;
    Wall wall = {named.row + 1, named.col + 1,
                 way == NORTH || way == SOUTH ? HEATERS_TOP_SIDE : HEATERS_RIGHT_SIDE};
    for (Wall *old = input->walls; old < input->walls + input->wall_count; old++) {
        if (old->row == wall.row && old->col == wall.col && old->side == wall.side) {
            *old = input->walls[--input->wall_count];
            return edit_made(0);
        }
    }
    bool is_full = input->wall_count == input->room.rows * input->room.cols;
    const char *fault = is_full ? "too_many_walls" : heaters_wall_fault(input, wall);
    if (fault) {
        return edit_refused(PLAIN_MESSAGE(fault));
    }
    input->walls[input->wall_count++] = wall;
    return edit_made(0);
}

// It faces the next open side, clockwise. Returns false if there is none.
static bool place_heater(Input *input, Cell cell) {
    Direction way = heaters_stands_on(input, cell) ? heaters_facing(input, cell) : NORTH;
    for (int turns = 0; turns < DIRECTION_COUNT; turns++) {
        way = turned_right(way);
        if (heaters_is_open(input, cell, way)) {
            turn_heater(input, cell, way);
            return true;
        }
    }
    return false;
}

EditResult heaters_edit(Input *input, const State *state, const Edit *edit) {
    if (edit_is(edit, "clear") || edit_is(edit, "resize")) {
        input->wall_count = edit_is(edit, "clear") ? 0 : input->wall_count;
        return edit_by_format(input, edit);
    }
    if (!board_has(&input->room, edit->cell)) {
        return edit_impossible();
    }
    int *code = &BOARD_AT(&input->room, edit->cell);
    if (edit_is(edit, "wall")) {
        return toggle_wall(input, edit->cell, edit->direction);
    }
    if (edit_is(edit, "watch")) {
        *code = *code == HEATERS_WATCHED ? 0 : HEATERS_WATCHED;
    } else if (edit_is(edit, "erase")) {
        *code = 0;
    } else if (!edit_is(edit, "heater")) {
        return edit_impossible();
    } else if (!place_heater(input, edit->cell)) {
        return edit_refused(PLAIN_MESSAGE("wall_at_heater"));
    }
    const char *fault = room_fault(input);
    return fault ? edit_refused(PLAIN_MESSAGE(fault)) : edit_made(0);
}

DEFINE_PROBLEM(heaters, .bindings = BINDINGS, .checks = {check_cell, check_wall, check_room},
               .repair = heaters_repair, .edit = heaters_edit, .generate = heaters_generate,
               .view_setup = heaters_view_setup, .mark = heaters_mark);
