#include "newgame.h"

static const char *const COLOURS[] = {"white", "red", "blue"};

// The cell of the first stack that is as high as any.
static Cell tallest_cell(const Input *input, const State *state) {
    Cell tallest = state->cells[0];
    for (int piece = 1; piece < input->count; piece++) {
        Cell cell = state->cells[piece];
        if (newgame_stack_at(state, cell)->height > newgame_stack_at(state, tallest)->height) {
            tallest = cell;
        }
    }
    return tallest;
}

static Message narrate_ending(const Input *input, const State *state) {
    Cell tower = tallest_cell(input, state);
    if (!state->has_tower) {
        return MESSAGE("gave_up", NUMBER("turn", state->turn));
    }
    return MESSAGE(state->actor < input->count - 1 ? "ended_early" : "ended",
                   NUMBER("turn", state->turn), NUMBER("row", tower.row + 1),
                   NUMBER("col", tower.col + 1),
                   NUMBER("height", newgame_stack_at(state, tower)->height));
}

// Only the models of mistakes flip more than the load, or less.
static const char *move_event(const State *state) {
    if (state->target_colour == NEWGAME_WHITE) {
        return state->load > 1 ? "carried" : "moved";
    }
    if (state->flipped > state->load) {
        return "flipped_all";
    }
    if (state->load == 1) {
        return "moved_to_red";
    }
    return state->flipped ? "flipped" : "not_flipped";
}

Message newgame_narrate(const Input *input, const State *state) {
    const char *ahead =
        board_has(&input->colours, state->target) ? COLOURS[state->target_colour] : "edge";
    int piece = state->actor + 1;
    int below = newgame_floor(state, state->actor);
    switch (state->phase) {
    case NEWGAME_STARTED:
        return MESSAGE("started", NUMBER("count", input->count));
    case NEWGAME_LIFTED:
        return MESSAGE(below > 0 ? "split" : "lifted", NUMBER("turn", state->turn),
                       NUMBER("piece", piece), NUMBER("above", state->load - 1),
                       NUMBER("below", below), TERM("ahead", ahead));
    case NEWGAME_REVERSED:
        return MESSAGE(state->load > 1 ? "reversed_alone" : "reversed", NUMBER("piece", piece),
                       TERM("ahead", ahead));
    case NEWGAME_STAYED:
        return MESSAGE("stayed", NUMBER("piece", piece), TERM("ahead", ahead));
    case NEWGAME_MOVED:
        return MESSAGE(move_event(state), NUMBER("piece", piece), NUMBER("load", state->load),
                       NUMBER("row", state->target.row + 1), NUMBER("col", state->target.col + 1),
                       NUMBER("height", newgame_stack_at(state, state->target)->height));
    default:
        return narrate_ending(input, state);
    }
}

const char *newgame_mark(const State *state) {
    if (state->phase == NEWGAME_MOVED && state->flipped) {
        return "flipped";
    }
    return state->phase == NEWGAME_ENDED && state->has_tower ? "tower" : NULL;
}

void newgame_view_setup(const Input *input, View *view) {
    SHOW(view, AS_NUMBER("size", input->colours.rows), AS_BOARD("colours", &input->colours));
}

static bool is_acting(const State *state) {
    return state->phase != NEWGAME_STARTED && state->phase != NEWGAME_ENDED;
}

static void show_piece(View *view, const State *state, int piece) {
    static const char *const roles[] = {"resting", "carried", "acting"};
    Cell cell = state->cells[piece];
    int height = newgame_stack_at(state, cell)->height;
    int below = newgame_floor(state, piece);
    bool is_in_load = is_acting(state) && same_cell(cell, state->cells[state->actor]) &&
                      below >= height - state->load;
    int role = is_acting(state) && piece == state->actor ? 2 : is_in_load;
    SHOW_ITEM(view, AS_NUMBER("id", piece + 1), AS_CELL("cell", cell),
              AS_DIRECTION("direction", state->directions[piece]), AS_NUMBER("below", below),
              AS_NUMBER("height", height), AS_WORD("role", roles, role));
}

void newgame_view_state(const Input *input, const State *state, View *view) {
    Cell tallest = tallest_cell(input, state);
    SHOW(view, AS_NUMBER("turn", state->turn),
         AS_NUMBER("tallest", newgame_stack_at(state, tallest)->height),
         AS_NUMBER("flipped", state->phase == NEWGAME_MOVED ? state->flipped : 0),
         AS_FLAG("lifted", state->phase == NEWGAME_LIFTED || state->phase == NEWGAME_REVERSED));
    begin_list(view, "pieces");
    for (int piece = 0; piece < input->count; piece++) {
        show_piece(view, state, piece);
    }
    end_list(view);
    if (is_acting(state)) {
        SHOW_RECORD(view, "ahead", AS_CELL("target", state->target),
                    AS_FLAG("blocked", state->target_colour == NEWGAME_BLUE));
    } else if (state->has_tower) {
        SHOW(view, AS_CELL("tower", tallest));
    }
}
