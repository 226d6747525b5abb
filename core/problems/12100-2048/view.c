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
    SHOW(view, AS_NUMBER("size", input->board.rows));
}

// What becomes of the tile on one cell of one of a plan's grids.
typedef struct {
    int16_t id; // kept from move to move, by the leading tile of a merge
    int16_t next_place;
    bool is_merged;  // by the move before
    bool is_removed; // by a merge in the move after
    bool is_chosen;  // it ends up in the plan's largest tile
} Track;

typedef Track Tracks[TILES_ACCEPTED_MOVES + 1][TILES_MAX_CELLS];

// Tiles keep their order, so each that a move leaves is made of the next ones that add up to it.
// This needs only the grids, so it also works for a mistake's moves.
static void follow_line(const TilesGrid *grid, TilesLine line, Track *before, Track *after) {
    const TilesGrid *moved = grid + 1;
    int end = line.first + grid->side * line.stride;
    int target = line.first;
    int next_target = line.first;
    int missing = 0;
    for (int place = line.first; place != end; place += line.stride) {
        if (grid->at[place] == 0) {
            continue;
        }
        while (next_target != end && moved->at[next_target] == 0) {
            next_target += line.stride;
        }
        if (missing > 0 || next_target == end) {
            before[place].is_removed = after[target].is_merged = true;
        } else {
            target = next_target;
            next_target += line.stride;
            missing = tiles_value(moved->at[target]);
            after[target].id = before[place].id;
        }
        missing -= tiles_value(grid->at[place]);
        before[place].next_place = (int16_t)target;
    }
}

static void follow_plan(const TilesPlan *plan, Tracks tracks) {
    int side = plan->grids[0].side;
    for (int move = 0; move <= plan->length; move++) {
        for (int place = 0; place < side * side; place++) {
            tracks[move][place] = (Track){.id = (int16_t)(move * TILES_MAX_CELLS + place)};
        }
        for (int index = 0; move > 0 && index < side; index++) {
            follow_line(&plan->grids[move - 1], tiles_line(side, plan->moves[move - 1], index),
                        tracks[move - 1], tracks[move]);
        }
    }
    const uint8_t *last = plan->grids[plan->length].at;
    const uint8_t *largest = memchr(last, plan->largest, TILES_MAX_CELLS);
    if (largest) {
        tracks[plan->length][largest - last].is_chosen = true;
    }
    for (int move = plan->length - 1; move >= 0; move--) {
        for (Track *track = tracks[move]; track < tracks[move] + side * side; track++) {
            track->is_chosen = tracks[move + 1][track->next_place].is_chosen;
        }
    }
}

static void show_tile(const Track *track, int exponent, int place, int side, View *view) {
    Cell cell = {place / side, place % side};
    SHOW_ITEM(view, AS_NUMBER("id", track->id), AS_CELL("cell", cell),
              AS_NUMBER("value", tiles_value(exponent)), AS_FLAG("merged", track->is_merged),
              AS_FLAG("chosen", track->is_chosen));
}

void tiles_view_state(const Input *input, const State *state, View *view) {
    const TilesPlan *best = &state->best;
    begin_list(view, "moves");
    for (int move = 0; move < best->length; move++) {
        SHOW(view, AS_DIRECTION(NULL, best->moves[move]));
    }
    end_list(view);
    SHOW(view, AS_NUMBER("played", state->played));

    Tracks tracks = {0};
    follow_plan(best, tracks);
    int shown = moves_shown(state);
    const TilesGrid *grid = &best->grids[shown];
    begin_list(view, "tiles");
    for (int place = 0; place < grid->side * grid->side; place++) {
        if (grid->at[place] > 0) {
            show_tile(&tracks[shown][place], grid->at[place], place, grid->side, view);
        }
    }
    end_list(view);
    begin_list(view, "swallowed");
    for (int place = 0; state->played > 0 && place < grid->side * grid->side; place++) {
        const Track *track = &tracks[shown - 1][place];
        if (track->is_removed) {
            show_tile(track, grid[-1].at[place], track->next_place, grid->side, view);
        }
    }
    end_list(view);
}
