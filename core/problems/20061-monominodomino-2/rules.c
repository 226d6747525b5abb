#include "domino.h"

void domino_start(const Input *input, State *state) {
    state->phase = DOMINO_START;
}

Tiles domino_shape(Block block, int zone) {
    static const Tiles SHAPES[DOMINO_ZONES][DOMINO_TALL + 1] = {
        [DOMINO_GREEN] = {[DOMINO_SINGLE] = 0x01, [DOMINO_WIDE] = 0x03, [DOMINO_TALL] = 0x11},
        [DOMINO_BLUE] = {[DOMINO_SINGLE] = 0x01, [DOMINO_WIDE] = 0x11, [DOMINO_TALL] = 0x03},
    };
    return SHAPES[zone][block.kind] << (zone == DOMINO_GREEN ? block.col : block.row);
}

Tiles domino_slid(Tiles shape, Tiles tiles) {
    Tiles in_its_lanes = tiles & (shape & DOMINO_FIRST_LINE) * DOMINO_FIRST_LANE;
    int first_blocked = __builtin_ctz(in_its_lanes | domino_line(DOMINO_LINES)) / DOMINO_LANES;
    int length = shape > DOMINO_FIRST_LINE ? 2 : 1;
    return shape << ((first_blocked - length) * DOMINO_LANES);
}

Tiles domino_farthest_room(Tiles shape, Tiles tiles) {
    shape = domino_slid(shape, 0);
    while (shape & tiles) {
        shape >>= DOMINO_LANES;
    }
    return shape;
}

Tiles domino_shifted(Tiles tiles, Tiles removed) {
    // One bit for each removed line, from the nearest to red.
    for (Tiles rest = removed & DOMINO_FIRST_LANE; rest; rest &= rest - 1) {
        Tiles nearer = tiles & ~rest & (rest - 1);
        tiles = (tiles ^ nearer) | nearer << DOMINO_LANES;
    }
    return tiles;
}

static bool has_gap_to_close(const Zone *zone) {
    return domino_shifted(zone->tiles, zone->removed) != zone->tiles;
}

// A phase that would change nothing is left out.
DominoPhase domino_next_phase(const Input *input, const State *state) {
    const Zone *green = &state->zones[DOMINO_GREEN];
    const Zone *blue = &state->zones[DOMINO_BLUE];
    if (state->phase == DOMINO_PLACE) {
        return DOMINO_SLIDE;
    }
    if (state->phase == DOMINO_SCORE && (has_gap_to_close(green) || has_gap_to_close(blue))) {
        return DOMINO_SHIFT;
    }
    if (domino_full_lines(green->tiles) | domino_full_lines(blue->tiles)) {
        return DOMINO_SCORE;
    }
    if (domino_pale_lines(green->tiles | blue->tiles)) {
        return DOMINO_OVERFLOW;
    }
    return state->placed < input->count ? DOMINO_PLACE : DOMINO_END;
}

void domino_play(const Input *input, State *state, DominoPhase phase) {
    state->phase = phase;
    state->placed += phase == DOMINO_PLACE;
    for (int index = 0; index < DOMINO_ZONES; index++) {
        Zone *zone = &state->zones[index];
        Tiles tiles = zone->before = zone->tiles;
        if (phase == DOMINO_SLIDE) {
            tiles |= domino_slid(domino_shape(input->blocks[state->placed - 1], index), tiles);
        } else if (phase == DOMINO_SCORE) {
            zone->removed = domino_full_lines(tiles);
            zone->points += domino_count(zone->removed) / DOMINO_LANES;
            tiles ^= zone->removed;
        } else if (phase == DOMINO_SHIFT) {
            tiles = domino_shifted(tiles, zone->removed);
        } else if (phase == DOMINO_OVERFLOW) {
            tiles = tiles << (domino_pale_lines(tiles) * DOMINO_LANES) & DOMINO_ALL_CELLS;
        }
        zone->tiles = tiles;
    }
}

bool domino_step(const Input *input, State *state) {
    if (state->phase == DOMINO_END) {
        return false;
    }
    domino_play(input, state, domino_next_phase(input, state));
    return true;
}

bool domino_is_settled(const Input *input, const State *state) {
    DominoPhase next = domino_next_phase(input, state);
    return next == DOMINO_PLACE || next == DOMINO_END;
}

int domino_play_block(const Input *input, State *state) {
    int steps = 0;
    do {
        steps += domino_step(input, state);
    } while (!domino_is_settled(input, state));
    return steps;
}

void domino_answer(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, domino_score(state));
    TEXT_ADD_LINE(out, domino_tile_count(state));
}
