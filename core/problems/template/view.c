#include "walker.h"

Message walker_narrate(const Input *input, const State *state) {
    const char *id = state->was_blocked ? "blocked" : "moved";
    return MESSAGE(state->moves_done == 0 ? "started" : id, NUMBER("row", state->position.row + 1),
                   NUMBER("col", state->position.col + 1), NUMBER("total", state->total));
}

void walker_view_state(const Input *input, const State *state, View *view) {
    SHOW(view, AS_BOARD("coins", &state->coins), AS_CELL("position", state->position),
         AS_NUMBER("total", state->total));
}
