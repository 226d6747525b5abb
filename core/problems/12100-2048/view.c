#include "tiles.h"

#include <string.h>

// The search shows where a sequence ends, and the replay starts afresh.
static int moves_shown(const State *state) {
    return state->is_settled ? state->played : state->best.length;
}

// Its place among all sequences, from 1, with the shorter ones first.
static int sequence_number(const TilesPlan *plan) {
    int number = 0;
    for (int move = 0; move < plan->length; move++) {
        number = number * DIRECTION_COUNT + (int)plan->moves[move] + 1;
    }
    return number;
}

static int count_tiles(const TilesGrid *grid) {
    int count = 0;
    for (int exponent = 1; exponent < TILES_EXPONENTS; exponent++) {
        count += grid->counts[exponent];
    }
    return count;
}

Message tiles_narrate(const Input *input, const State *state) {
    enum { SEQUENCES = 4 + 16 + 64 + 256 + 1024 };
    const TilesPlan *best = &state->best;
    Message message =
        MESSAGE(best->length > 0 ? "improved" : "started",
                NUMBER("tried", state->is_settled ? SEQUENCES : sequence_number(best)),
                NUMBER("sequences", SEQUENCES), NUMBER("length", best->length),
                NUMBER("best", tiles_value(best->largest)));
    if (state->played > 0) {
        const TilesGrid *grid = &best->grids[state->played];
        int merges = count_tiles(grid - 1) - count_tiles(grid);
        const char *id = merges > 0 ? "merged" : "slid";
        message.id = state->played == best->length ? "finished" : id;
        message_add(&message, (Slot)NUMBER("move", state->played));
        message_add(&message, (Slot)TERM("way", direction_name(best->moves[state->played - 1])));
        message_add(&message, (Slot)NUMBER("merges", merges));
    } else if (state->is_settled) {
        message.id = best->length > 0 ? "settled" : "unbeaten";
    }
    return message;
}

const char *tiles_mark(const State *state) {
    return state->is_settled && state->played == 0 ? "settled" : NULL;
}

void tiles_view_setup(const Input *input, View *view) {
    json_int(json, "size", input->exponents.rows);
}

// What becomes of the tile on one cell of one of a plan's grids.
typedef struct {
    int16_t id; // kept from move to move, by the leading tile of a merge
    int16_t next_place;
    bool is_merged;    // by the move before
    bool is_swallowed; // by the move after
    bool is_chosen;    // it ends up in the plan's largest tile
} Story;

typedef Story Stories[TILES_HELD_MOVES + 1][TILES_MAX_CELLS];

// Tiles keep their order, so each that a move leaves is made of the next ones that add up to it.
// Reading that off the grids suits a mistake's moves too.
static void follow_line(const TilesGrid *grid, TilesLine line, Story *before, Story *after) {
    const TilesGrid *moved = grid + 1;
    int end = line.first + grid->side * line.stride;
    int target = line.first;
    int unmet = line.first;
    int lacking = 0;
    for (int place = line.first; place != end; place += line.stride) {
        if (grid->at[place] == 0) {
            continue;
        }
        while (unmet != end && moved->at[unmet] == 0) {
            unmet += line.stride;
        }
        if (lacking > 0 || unmet == end) {
            before[place].is_swallowed = after[target].is_merged = true;
        } else {
            target = unmet;
            unmet += line.stride;
            lacking = tiles_value(moved->at[target]);
            after[target].id = before[place].id;
        }
        lacking -= tiles_value(grid->at[place]);
        before[place].next_place = (int16_t)target;
    }
}

static void follow_plan(const TilesPlan *plan, Stories stories) {
    int side = plan->grids[0].side;
    for (int move = 0; move <= plan->length; move++) {
        for (int place = 0; place < side * side; place++) {
            stories[move][place] = (Story){.id = (int16_t)(move * TILES_MAX_CELLS + place)};
        }
        for (int index = 0; move > 0 && index < side; index++) {
            follow_line(&plan->grids[move - 1], tiles_line(side, plan->moves[move - 1], index),
                        stories[move - 1], stories[move]);
        }
    }
    const uint8_t *last = plan->grids[plan->length].at;
    const uint8_t *winner = memchr(last, plan->largest, TILES_MAX_CELLS);
    if (winner) {
        stories[plan->length][winner - last].is_chosen = true;
    }
    for (int move = plan->length - 1; move >= 0; move--) {
        for (Story *story = stories[move]; story < stories[move] + side * side; story++) {
            story->is_chosen = stories[move + 1][story->next_place].is_chosen;
        }
    }
}

static void view_tile(const Story *story, int exponent, int place, int side, View *view) {
    json_begin_object(json, NULL);
    json_int(json, "id", story->id);
    json_cell(json, "cell", (Cell){place / side + 1, place % side + 1});
    json_int(json, "value", tiles_value(exponent));
    json_bool(json, "merged", story->is_merged);
    json_bool(json, "chosen", story->is_chosen);
    json_end_object(json);
}

void tiles_view_state(const Input *input, const State *state, View *view) {
    const TilesPlan *best = &state->best;
    json_begin_array(json, "moves");
    for (int move = 0; move < best->length; move++) {
        json_string(json, NULL, direction_name(best->moves[move]));
    }
    json_end_array(json);
    json_int(json, "played", state->played);

    Stories stories = {0};
    follow_plan(best, stories);
    int shown = moves_shown(state);
    const TilesGrid *grid = &best->grids[shown];
    json_begin_array(json, "tiles");
    for (int place = 0; place < grid->side * grid->side; place++) {
        if (grid->at[place] > 0) {
            view_tile(&stories[shown][place], grid->at[place], place, grid->side, json);
        }
    }
    json_end_array(json);
    json_begin_array(json, "swallowed");
    for (int place = 0; state->played > 0 && place < grid->side * grid->side; place++) {
        const Story *story = &stories[shown - 1][place];
        if (story->is_swallowed) {
            view_tile(story, grid[-1].at[place], story->next_place, grid->side, json);
        }
    }
    json_end_array(json);
}
