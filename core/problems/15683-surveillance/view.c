#include "cameras.h"

static int count_on(const State *state) {
    return state->is_settled || state->tried == 0 ? state->switched_on : state->camera_count;
}

Message cameras_narrate(const Input *input, const State *state) {
    const char *id = state->is_settled ? "settled" : "improved";
    Message message =
        MESSAGE(state->tried == 0 ? "started" : id, NUMBER("tried", state->tried),
                NUMBER("settings", state->setting_count), NUMBER("fewest", state->fewest_blind),
                NUMBER("blind", bits_count(cameras_blind(state, state->best, count_on(state)))));
    if (state->switched_on > 0) {
        Cell cell = state->cameras[state->switched_on - 1].cell;
        message.id = state->switched_on == state->camera_count ? "finished" : "switched_on";
        message_add(&message, (Slot)NUMBER("row", cell.row + 1));
        message_add(&message, (Slot)NUMBER("col", cell.col + 1));
    }
    return message;
}

const char *cameras_mark(const State *state) {
    return state->is_settled && state->switched_on == 0 ? "settled" : NULL;
}

void cameras_view_setup(const Input *input, View *view) {
    const Board *office = &input->office;
    json_int(json, "rows", office->rows);
    json_int(json, "cols", office->cols);
    bits_to_json(bits_where(office, CAMERAS_WALL), json, "walls");
}

// Each look ends on the last cell that this camera's sight holds, so that it suits a mistake too.
static void view_looks(const Camera *camera, int turn, View *view) {
    for (int index = 0; index < DIRECTION_COUNT; index++) {
        Direction direction = (Direction)index;
        if (cameras_looks(camera->type, turn, direction)) {
            int length = 0;
            for (Cell cell = neighbour(camera->cell, direction);
                 bits_has(camera->sight[turn], cell); cell = neighbour(cell, direction)) {
                length++;
            }
            json_int(json, direction_name(direction), length);
        }
    }
}

void cameras_view_state(const Input *input, const State *state, View *view) {
    json_begin_array(json, "cameras");
    for (int index = 0; index < state->camera_count; index++) {
        const Camera *camera = &state->cameras[index];
        json_begin_object(json, NULL);
        json_cell_from_one(json, "cell", camera->cell);
        json_int(json, "type", camera->type);
        json_begin_object(json, "looks");
        if (index < count_on(state)) {
            view_looks(camera, cameras_turn(camera, state->best), json);
        }
        json_end_object(json);
        json_end_object(json);
    }
    json_end_array(json);
    Bits blind = cameras_blind(state, state->best, count_on(state));
    bits_to_json(blind, json, "blind");
    bits_to_json(state->empty & ~blind, json, "watched");
}
