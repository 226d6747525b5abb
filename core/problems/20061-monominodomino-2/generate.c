// Plain random blocks seldom fill a line, and almost never one that is next to the pale lines.
#include "domino.h"

static Block any_block(Random *random) {
    Block block = {.kind = (uint8_t)random_between(random, DOMINO_SINGLE, DOMINO_TALL)};
    int last = DOMINO_LANES - 1;
    block.row = (uint8_t)random_between(random, 0, last - (block.kind == DOMINO_TALL));
    block.col = (uint8_t)random_between(random, 0, last - (block.kind == DOMINO_WIDE));
    return block;
}

// Of a zone just after a slide. A full line that comes with another, or with pale tiles, is rarest.
// It comes of a nearly full line next to the pale ones, in whose gap a domino can stand.
static int interest_of(Tiles tiles, bool wants_points) {
    enum { RARE = 1000, POINT = 200 };
    int full = domino_count(domino_full_lines(tiles)) / DOMINO_LANES;
    if (full > 0) {
        return full + domino_pale_lines(tiles) > 1 ? RARE : wants_points ? POINT : 0;
    }
    Tiles missing = ~tiles & domino_line(DOMINO_PALE_LINES);
    bool has_footing = (missing << DOMINO_LANES & tiles) && !domino_pale_lines(tiles);
    int interest = has_footing && domino_count(missing) <= 2 ? RARE / 2 / domino_count(missing) : 0;
    for (int line = DOMINO_PALE_LINES; line < DOMINO_LINES; line++) {
        int count = domino_count(tiles & domino_line(line));
        interest += count * count * (DOMINO_LINES - line);
    }
    return interest;
}

void domino_fill(Input *input, int tries, Random *random) {
    enum { BLOCKS_FOR_ONE_ZONE = 16 };
    int first_zone = random_between(random, DOMINO_GREEN, DOMINO_BLUE);
    int eagerness = random_between(random, 20, 90);
    State state = {0};
    for (int index = 0; index < input->count; index++) {
        int zone = (first_zone + index / BLOCKS_FOR_ONE_ZONE) % DOMINO_ZONES;
        Tiles tiles = state.zones[zone].tiles;
        bool wants_points = random_chance(random, eagerness);
        for (int left = tries, best = -1; left > 0; left--) {
            Block block = any_block(random);
            Tiles landed = domino_slid(domino_shape(block, zone), tiles);
            int interest = interest_of(tiles | landed, wants_points);
            if (interest > best) {
                best = interest;
                input->blocks[index] = block;
            }
        }
        domino_play_block(input, &state);
    }
}

void domino_generate(Input *input, Sizing sizing, Random *random) {
    input->count = pick_dimension(sizing, random, (Dimension){1, 16, 16, 28, DOMINO_MAX_BLOCKS});
    domino_fill(input, random_between(random, sizing == SIZING_MID ? 4 : 1, 16), random);
}
