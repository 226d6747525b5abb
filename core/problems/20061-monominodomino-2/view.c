// Cells are those of one grid of 10 × 10, with red at its top left.
#include "domino.h"

enum { RED = DOMINO_ZONES, BLOCKS_AHEAD = 6 };
static const char *const BOARDS[] = {"green", "blue", "red"};

typedef enum { RESTING, ARRIVING, SCORED, PUSHED_OUT } Fate;
static const char *const FATES[] = {"resting", "arriving", "scored", "pushedOut"};

static Cell cell_in(int zone, int line, int lane) {
    return zone == DOMINO_GREEN ? (Cell){DOMINO_LANES + line, lane}
                                : (Cell){lane, DOMINO_LANES + line};
}

static Cell first_cell(int zone, Tiles tiles) {
    int place = __builtin_ctz(tiles);
    return cell_in(zone, place / DOMINO_LANES, place % DOMINO_LANES);
}

// As a solution keeps them.
static void show_boards(View *view, const State *state) {
    uint8_t green[DOMINO_LINES][DOMINO_LANES];
    uint8_t blue[DOMINO_LANES][DOMINO_LINES];
    for (int line = 0; line < DOMINO_LINES; line++) {
        for (int lane = 0; lane < DOMINO_LANES; lane++) {
            green[line][lane] = (state->zones[DOMINO_GREEN].tiles & domino_tile(line, lane)) != 0;
            blue[lane][line] = (state->zones[DOMINO_BLUE].tiles & domino_tile(line, lane)) != 0;
        }
    }
    SHOW(view, AS_GRID("green", green, DOMINO_LINES, DOMINO_LANES),
         AS_GRID("blue", blue, DOMINO_LANES, DOMINO_LINES));
}

static void show_tile(View *view, int board, Cell from, Cell cell, Fate fate) {
    SHOW_ITEM(view, AS_CELL("cell", cell), AS_CELL("from", from), AS_WORD("board", BOARDS, board),
              AS_WORD("fate", FATES, fate));
}

// One tile or two, in reading order.
static void show_block(View *view, int board, Block block, Cell cell) {
    Cell from = {block.row, block.col};
    show_tile(view, board, from, cell, ARRIVING);
    if (block.kind != DOMINO_SINGLE) {
        Direction way = block.kind == DOMINO_WIDE ? EAST : SOUTH;
        show_tile(view, board, neighbour(from, way), neighbour(cell, way), ARRIVING);
    }
}

// Tiles keep their order in a lane, and those that are left over have been pushed out.
static void show_moved(View *view, int index, const Zone *zone) {
    Direction way = index == DOMINO_GREEN ? SOUTH : EAST;
    for (int lane = 0; lane < DOMINO_LANES; lane++) {
        Tiles in_lane = (Tiles)DOMINO_FIRST_LANE << lane;
        Tiles now = zone->tiles & in_lane;
        for (Tiles old = zone->before & in_lane; old; old &= old - 1, now &= now - 1) {
            Cell from = first_cell(index, old);
            Cell cell = now ? first_cell(index, now)
                            : cell_towards(from, way, domino_pale_lines(zone->before));
            show_tile(view, index, from, cell, now ? RESTING : PUSHED_OUT);
        }
    }
}

static void show_tiles(View *view, Block block, const State *state) {
    begin_list(view, "tiles");
    for (int index = 0; index < DOMINO_ZONES; index++) {
        const Zone *zone = &state->zones[index];
        if (state->phase == DOMINO_SHIFT || state->phase == DOMINO_OVERFLOW) {
            show_moved(view, index, zone);
            continue;
        }
        for (Tiles rest = zone->before; rest; rest &= rest - 1) {
            Cell cell = first_cell(index, rest);
            show_tile(view, index, cell, cell, zone->tiles & rest & (0 - rest) ? RESTING : SCORED);
        }
        if (state->phase == DOMINO_SLIDE) {
            show_block(view, index, block, first_cell(index, zone->tiles ^ zone->before));
        }
    }
    if (state->phase == DOMINO_PLACE) {
        show_block(view, RED, block, (Cell){block.row, block.col});
    }
    end_list(view);
}

static void show_cells(View *view, const char *name, const Tiles cells[DOMINO_ZONES]) {
    begin_list(view, name);
    for (int index = 0; index < DOMINO_ZONES; index++) {
        for (Tiles rest = cells[index]; rest; rest &= rest - 1) {
            SHOW(view, AS_CELL(NULL, first_cell(index, rest)));
        }
    }
    end_list(view);
}

// The tiles of the block that have met something, and room farther on that it cannot reach.
static void show_stops(View *view, Block block, const State *state) {
    Tiles stopped[DOMINO_ZONES] = {0};
    Tiles gaps[DOMINO_ZONES] = {0};
    for (int index = 0; state->phase == DOMINO_SLIDE && index < DOMINO_ZONES; index++) {
        const Zone *zone = &state->zones[index];
        Tiles landed = zone->tiles ^ zone->before;
        stopped[index] = landed & (zone->before | domino_line(DOMINO_LINES)) >> DOMINO_LANES;
        gaps[index] = domino_farthest_room(domino_shape(block, index), zone->before) & ~landed;
    }
    show_cells(view, "stopped", stopped);
    show_cells(view, "gaps", gaps);
}

// The lines that have just scored, or the pale lines that made others overflow.
static void show_lines(View *view, const State *state) {
    begin_list(view, "lines");
    for (int index = 0; index < DOMINO_ZONES; index++) {
        const Zone *zone = &state->zones[index];
        for (int line = 0; line < DOMINO_LINES; line++) {
            bool is_full = state->phase == DOMINO_SCORE && zone->removed & domino_line(line);
            bool is_pale = state->phase == DOMINO_OVERFLOW && line < DOMINO_PALE_LINES &&
                           zone->before & domino_line(line);
            if (is_full || is_pale) {
                SHOW_ITEM(view, AS_CELL("first", cell_in(index, line, 0)),
                          AS_CELL("last", cell_in(index, line, DOMINO_LANES - 1)),
                          AS_FLAG("full", is_full));
            }
        }
    }
    end_list(view);
}

void domino_view_state(const Input *input, const State *state, View *view) {
    Block block = input->blocks[larger(state->placed - 1, 0)];
    SHOW(view, AS_NUMBER("placed", state->placed), AS_NUMBER("score", domino_score(state)),
         AS_NUMBER("inGreen", domino_count(state->zones[DOMINO_GREEN].tiles)),
         AS_NUMBER("inBlue", domino_count(state->zones[DOMINO_BLUE].tiles)));
    show_boards(view, state);
    show_tiles(view, block, state);
    show_stops(view, block, state);
    show_lines(view, state);
    begin_list(view, "coming");
    int end = smaller(input->count, state->placed + BLOCKS_AHEAD);
    for (const Block *next = input->blocks + state->placed; next < input->blocks + end; next++) {
        Cell cell = {next->row, next->col};
        SHOW_ITEM(view, AS_NUMBER("kind", next->kind), AS_CELL("cell", cell));
    }
    end_list(view);
}

void domino_view_setup(const Input *input, View *view) {
    SHOW(view, AS_NUMBER("blocks", input->count));
}
