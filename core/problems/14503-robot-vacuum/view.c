#include "vacuum.h"

Message vacuum_narrate(const Input *input, const State *state) {
    static const char *const ids[] = {"started", "turned", "advanced", "backed", "stopped"};
    return MESSAGE(ids[state->outcome], NUMBER("row", state->position.row),
                   NUMBER("col", state->position.col), NUMBER("cleaned", state->cleaned),
                   TERM("direction", direction_name(state->facing)));
}

const char *vacuum_mark(const State *state) {
    return state->outcome == VACUUM_BACKED ? "backed" : NULL;
}

void vacuum_view_setup(const Input *input, View *view) {
    SHOW(view, AS_NUMBER("rows", input->room.rows), AS_NUMBER("cols", input->room.cols));
}

void vacuum_view_state(const Input *input, const State *state, View *view) {
    SHOW(view, AS_CELL("position", state->position), AS_DIRECTION("facing", state->facing),
         AS_NUMBER("cleaned", state->cleaned), AS_BOARD("room", &state->room));
}
