#include "domino.h"

static int farthest_line(Tiles tiles) {
    int line = DOMINO_LINES - 1;
    while (line > 0 && !(tiles & domino_line(line))) {
        line--;
    }
    return line;
}

static Message narrate_slide(Block block, const State *state) {
    int lines[DOMINO_ZONES];
    const char *stops[DOMINO_ZONES];
    bool misses_gap = false;
    for (int index = 0; index < DOMINO_ZONES; index++) {
        const Zone *zone = &state->zones[index];
        Tiles landed = zone->tiles ^ zone->before;
        lines[index] = farthest_line(landed);
        stops[index] = lines[index] == DOMINO_LINES - 1 ? "edge" : "tile";
        misses_gap |= landed != domino_farthest_room(domino_shape(block, index), zone->before);
    }
    return MESSAGE(misses_gap ? "blocked" : "slid", NUMBER("row", lines[DOMINO_GREEN]),
                   TERM("green_stop", stops[DOMINO_GREEN]), NUMBER("col", lines[DOMINO_BLUE]),
                   TERM("blue_stop", stops[DOMINO_BLUE]));
}

static Message narrate_score(const State *state) {
    Tiles green = state->zones[DOMINO_GREEN].removed;
    Tiles blue = state->zones[DOMINO_BLUE].removed;
    int lines = (domino_count(green) + domino_count(blue)) / DOMINO_LANES;
    if (lines > 1) {
        return MESSAGE("scored_several", NUMBER("lines", lines),
                       NUMBER("score", domino_score(state)));
    }
    return MESSAGE(green ? "scored_green" : "scored_blue",
                   NUMBER(green ? "row" : "col", farthest_line(green | blue)),
                   NUMBER("score", domino_score(state)));
}

// Only a mistake makes tiles fall.
static Message narrate_shift(const State *state) {
    bool moves_pale = false;
    for (const Zone *zone = state->zones; zone < state->zones + DOMINO_ZONES; zone++) {
        if (zone->tiles != domino_shifted(zone->before, zone->removed)) {
            return PLAIN_MESSAGE("fell");
        }
        moves_pale |= zone->removed && domino_pale_lines(zone->before);
    }
    return PLAIN_MESSAGE(moves_pale ? "shifted_pale" : "shifted");
}

static Message narrate_overflow(const State *state) {
    int rows = domino_pale_lines(state->zones[DOMINO_GREEN].before);
    int columns = domino_pale_lines(state->zones[DOMINO_BLUE].before);
    const char *id = !columns ? "pushed_green" : !rows ? "pushed_blue" : "pushed_both";
    return MESSAGE(id, NUMBER("green", rows), NUMBER("blue", columns));
}

Message domino_narrate(const Input *input, const State *state) {
    static const char *const KINDS[] = {"single", "wide", "tall"};
    Block block = input->blocks[larger(state->placed - 1, 0)];
    switch (state->phase) {
    case DOMINO_START:
        return MESSAGE("started", NUMBER("count", input->count));
    case DOMINO_PLACE:
        return MESSAGE("placed", NUMBER("block", state->placed),
                       TERM("kind", KINDS[block.kind - DOMINO_SINGLE]), NUMBER("row", block.row),
                       NUMBER("col", block.col));
    case DOMINO_SLIDE:
        return narrate_slide(block, state);
    case DOMINO_SCORE:
        return narrate_score(state);
    case DOMINO_SHIFT:
        return narrate_shift(state);
    case DOMINO_OVERFLOW:
        return narrate_overflow(state);
    default:
        return MESSAGE("finished", NUMBER("score", domino_score(state)),
                       NUMBER("tiles", domino_tile_count(state)));
    }
}

const char *domino_mark(const State *state) {
    return state->phase == DOMINO_SCORE      ? "scored"
           : state->phase == DOMINO_OVERFLOW ? "overflowed"
                                             : NULL;
}
