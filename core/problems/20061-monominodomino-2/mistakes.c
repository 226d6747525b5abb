#include "domino.h"

static Tiles fallen(Tiles tiles) {
    Tiles packed = 0;
    for (int lane = 0; lane < DOMINO_LANES; lane++) {
        for (int left = domino_count(tiles & (Tiles)DOMINO_FIRST_LANE << lane); left > 0; left--) {
            packed |= domino_tile(DOMINO_LINES - left, lane);
        }
    }
    return packed;
}

static bool step_tiles_fall(const Input *input, State *state, MistakeState *mistake) {
    if (state->phase != DOMINO_SCORE) {
        return domino_step(input, state);
    }
    State next = *state;
    domino_play(input, &next, DOMINO_SHIFT);
    bool has_moved = false;
    for (Zone *zone = next.zones; zone < next.zones + DOMINO_ZONES; zone++) {
        zone->tiles = zone->removed ? fallen(zone->before) : zone->before;
        has_moved |= zone->tiles != zone->before;
    }
    if (has_moved) {
        *state = next;
    }
    return has_moved || domino_step(input, state);
}

static bool step_from_far_end(const Input *input, State *state, MistakeState *mistake) {
    bool has_stepped = domino_step(input, state);
    for (int index = 0; state->phase == DOMINO_SLIDE && index < DOMINO_ZONES; index++) {
        Zone *zone = &state->zones[index];
        Tiles shape = domino_shape(input->blocks[state->placed - 1], index);
        zone->tiles = zone->before | domino_farthest_room(shape, zone->before);
    }
    return has_stepped;
}

// The order matters only in a zone that has both a full line and pale tiles.
static bool step_overflow_first(const Input *input, State *state, MistakeState *mistake) {
    for (const Zone *zone = state->zones; zone < state->zones + DOMINO_ZONES; zone++) {
        if (domino_full_lines(zone->tiles) && domino_pale_lines(zone->tiles)) {
            domino_play(input, state, DOMINO_OVERFLOW);
            return true;
        }
    }
    return domino_step(input, state);
}

const Mistake domino_mistakes[] = {
    {"tiles_fall", "5/3 2 0/2 3 2/3 1 0/2 1 0/2 0 0", .step = step_tiles_fall},
    {"from_far_end", "5/2 1 0/1 2 2/2 2 2/2 2 1/2 3 0", .step = step_from_far_end},
    {"overflow_first", "8/3 2 1/2 3 1/1 2 0/2 3 2/1 2 3/3 1 1/3 0 3/2 2 2",
     .step = step_overflow_first},
    {0},
};
