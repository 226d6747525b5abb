#include "problems/vacuum/vacuum.h"

Message vacuum_narrate(const void *input_memory, const void *state_memory) {
    static const char *const ids[] = {"started", "turned", "advanced", "backed", "stopped"};
    (void)input_memory;
    const VacuumState *state = state_memory;
    return MESSAGE(ids[state->outcome], NUMBER("row", state->position.row),
                   NUMBER("col", state->position.col), NUMBER("cleaned", state->cleaned),
                   TERM("direction", direction_name(state->facing)));
}

const char *vacuum_mark(const void *state_memory) {
    return ((const VacuumState *)state_memory)->outcome == VACUUM_BACKED ? "backed" : NULL;
}

void vacuum_view_setup(const void *input_memory, Json *json) {
    const VacuumInput *input = input_memory;
    json_int(json, "rows", input->room.rows);
    json_int(json, "cols", input->room.cols);
}

void vacuum_view_state(const void *input_memory, const void *state_memory, Json *json) {
    (void)input_memory;
    const VacuumState *state = state_memory;
    json_cell(json, "position", state->position);
    json_string(json, "facing", direction_name(state->facing));
    json_int(json, "cleaned", state->cleaned);
    board_to_json(&state->room, json, "room");
}
