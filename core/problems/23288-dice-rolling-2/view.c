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
    json_int(json, "rows", input->map.rows);
    json_int(json, "cols", input->map.cols);
    json_int(json, "moves", input->moves);
    board_to_json(&input->map, json, "map");
}

void regions_view_state(const Input *input, const State *state, View *view) {
    const Board *map = &input->map;
    json_cell_from_one(json, "position", state->position);
    json_string(json, "heading", direction_name(state->heading));
    die_to_json(&state->die, json, "die");
    json_int(json, "score", state->score);

    Board distances;
    int number = BOARD_AT(map, state->position);
    flood(map, state->position, RANGE(number, number), &distances);
    json_begin_array(json, "region");
    for (Cell cell = {0}; state->moves_done > 0 && cell.row < map->rows;
         cell = board_next(map, cell)) {
        if (BOARD_AT(&distances, cell) != FLOOD_UNREACHED) {
            json_cell_from_one(json, NULL, cell);
        }
    }
    json_end_array(json);
}
