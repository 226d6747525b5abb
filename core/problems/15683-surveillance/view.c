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
    SHOW(view, AS_NUMBER("rows", input->office.rows), AS_NUMBER("cols", input->office.cols));
    show_bits(view, "walls", bits_where(&input->office, CAMERAS_WALL));
}

// How far it sees each way. This is read from its sight, which a mistake may have changed.
static void show_looks(View *view, const Camera *camera, int turn) {
    for (Direction direction = NORTH; direction <= WEST; direction++) {
        int length = 0;
        while (bits_has(camera->sight[turn], cell_towards(camera->cell, direction, length + 1))) {
            length++;
        }
        if (cameras_looks(camera->type, turn, direction)) {
            SHOW(view, AS_NUMBER(direction_name(direction), length));
        }
    }
}

void cameras_view_state(const Input *input, const State *state, View *view) {
    begin_list(view, "cameras");
    for (int index = 0; index < state->camera_count; index++) {
        const Camera *camera = &state->cameras[index];
        begin_record(view, NULL);
        SHOW(view, AS_CELL("cell", camera->cell), AS_NUMBER("type", camera->type));
        begin_record(view, "looks");
        if (index < count_on(state)) {
            show_looks(view, camera, cameras_turn(camera, state->best));
        }
        end_record(view);
        end_record(view);
    }
    end_list(view);
    Bits blind = cameras_blind(state, state->best, count_on(state));
    show_bits(view, "blind", blind);
    show_bits(view, "watched", state->empty & ~blind);
}
