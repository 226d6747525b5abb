#include "firestorm.h"

#include "base/flood.h"

// A bit for each direction in which the cell has no icy neighbour.
static int bare_sides(const Board *ice, Cell cell) {
    int sides = 0;
    for (Direction direction = NORTH; direction <= WEST; direction++) {
        sides |= !firestorm_is_icy(ice, neighbour(cell, direction)) << direction;
    }
    return sides;
}

static Message narrate_turn(const Input *input, const State *state) {
    const char *id = state->level == input->power ? "turned_whole" : "turned";
    return MESSAGE(state->level == 0 ? "stayed" : id, NUMBER("spell", state->spell),
                   NUMBER("level", state->level), NUMBER("block", 1 << state->level),
                   TERM("way", state->quarters < 0 ? "anticlockwise" : "clockwise"));
}

static Message narrate_melting(const State *state) {
    int total = board_sum(&state->ice);
    int melted = board_sum(&state->turned) - total;
    if (melted == 0) {
        // The first icy cell has none above or to its left, so only a mistake spares them all.
        return PLAIN_MESSAGE(total == 0 ? "no_ice" : "spared");
    }
    return MESSAGE(state->emptied ? "emptied" : "melted", NUMBER("melted", melted),
                   NUMBER("emptied", state->emptied), NUMBER("total", total));
}

static Message narrate_lumps(const State *state) {
    Lumps lumps;
    firestorm_find_lumps(&state->ice, &lumps);
    const char *id = lumps.count == 1 ? "one_lump" : "lumps";
    return MESSAGE(lumps.count == 0 ? "no_lump" : id, NUMBER("count", lumps.count),
                   NUMBER("largest", lumps.largest.size), NUMBER("total", board_sum(&state->ice)));
}

Message firestorm_narrate(const Input *input, const State *state) {
    switch (state->phase) {
    case FIRESTORM_START:
        return MESSAGE("started", NUMBER("total", board_sum(&state->ice)),
                       NUMBER("count", input->spell_count));
    case FIRESTORM_TURN:
        return narrate_turn(input, state);
    case FIRESTORM_MELT:
        return narrate_melting(state);
    default:
        return narrate_lumps(state);
    }
}

const char *firestorm_mark(const State *state) {
    return state->phase == FIRESTORM_MELT && state->emptied > 0 ? "emptied" : NULL;
}

void firestorm_view_setup(const Input *input, View *view) {
    SHOW(view, AS_NUMBER("power", input->power), AS_NUMBER("side", input->ice.rows),
         AS_SEQUENCE("levels", input->levels, input->spell_count));
}

static void show_melting(View *view, const State *state) {
    Board lost = state->turned;
    Board bare = state->turned;
    FOR_EACH_CELL(cell, &lost) {
        BOARD_AT(&lost, cell) -= BOARD_AT(&state->ice, cell);
        BOARD_AT(&bare, cell) = BOARD_AT(&lost, cell) ? bare_sides(&state->turned, cell) : 0;
    }
    SHOW_RECORD(view, "melting", AS_BOARD("lost", &lost), AS_BOARD("bare", &bare));
}

static void show_lumps(View *view, const Board *ice) {
    Lumps lumps;
    Board distances;
    firestorm_find_lumps(ice, &lumps);
    board_reset(&distances, ice->rows, ice->cols, FLOOD_UNREACHED);
    if (lumps.count > 0) {
        flood(ice, lumps.largest.first, FIRESTORM_ICY, &distances);
    }
    begin_record(view, "lumps");
    SHOW(view, AS_NUMBER("largest", lumps.largest.size), AS_BOARD("numbers", &lumps.numbers),
         AS_BOARD("distances", &distances));
    begin_list(view, "list");
    for (const Lump *lump = lumps.list; lump < lumps.list + lumps.count; lump++) {
        SHOW_ITEM(view, AS_CELL("cell", lump->first), AS_NUMBER("size", lump->size),
                  AS_FLAG("chosen", same_cell(lump->first, lumps.largest.first)));
    }
    end_list(view);
    end_record(view);
}

void firestorm_view_state(const Input *input, const State *state, View *view) {
    const Board *ice = state->phase == FIRESTORM_TURN ? &state->turned : &state->ice;
    SHOW(view, AS_BOARD("ice", ice), AS_NUMBER("spell", state->spell),
         AS_NUMBER("total", board_sum(ice)), AS_NUMBER("icy", board_count(ice, FIRESTORM_ICY)));
    if (state->phase == FIRESTORM_TURN) {
        SHOW_RECORD(view, "turn", AS_NUMBER("block", 1 << state->level),
                    AS_NUMBER("quarters", state->quarters));
    } else if (state->phase == FIRESTORM_MELT) {
        show_melting(view, state);
    } else if (state->phase == FIRESTORM_END) {
        show_lumps(view, ice);
    }
}
