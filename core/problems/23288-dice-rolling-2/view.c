#include "regions.h"

Message regions_narrate(const Input *input, const State *state) {
    int number = BOARD_AT(&input->map, state->position);
    const char *turn = state->die.bottom > number ? "clockwise" : "anticlockwise";
    const char *id = state->bounced ? "bounced" : "rolled";
    return MESSAGE(state->moves_done == 0 ? "started" : id,
                   TERM("direction", direction_name(state->rolled)), NUMBER("number", number),
                   NUMBER("size", state->region_size), NUMBER("score", state->score),
                   NUMBER("bottom", state->die.bottom),
                   TERM("turn", state->die.bottom == number ? "none" : turn));
}

const char *regions_mark(const State *state) {
    return state->bounced ? "bounce" : NULL;
}

void regions_view_setup(const Input *input, View *view) {
    SHOW(view, AS_NUMBER("rows", input->map.rows), AS_NUMBER("cols", input->map.cols),
         AS_NUMBER("moves", input->moves), AS_BOARD("map", &input->map));
}

void regions_view_state(const Input *input, const State *state, View *view) {
    SHOW(view, AS_CELL("position", state->position), AS_DIRECTION("heading", state->heading));
    show_die(view, "die", &state->die);
    SHOW(view, AS_NUMBER("score", state->score));

    Board distances;
    int number = BOARD_AT(&input->map, state->position);
    flood(&input->map, state->position, RANGE(number, number), &distances);
    begin_list(view, "region");
    FOR_EACH_CELL(cell, &distances) {
        if (state->moves_done > 0 && BOARD_AT(&distances, cell) != FLOOD_UNREACHED) {
            SHOW(view, AS_CELL(NULL, cell));
        }
    }
    end_list(view);
}
