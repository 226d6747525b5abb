#include "dust.h"

int dust_thickest(const Input *input, const State *state) {
    int thickest = 0;
    for (int place = 0; place < dust_place(input->room.rows, 0); place++) {
        thickest = larger(thickest, state->dust[place]);
    }
    return thickest;
}

Message dust_narrate(const Input *input, const State *state) {
    const char *id = state->phases_done % 2 == 1 ? "spread" : "blew";
    id = state->phases_done == 2 * input->seconds ? "finished" : id;
    return MESSAGE(
        state->phases_done == 0 ? "started" : id, NUMBER("second", (state->phases_done + 1) / 2),
        NUMBER("swallowed", state->swallowed), NUMBER("total", dust_total(input, state)));
}

const char *dust_mark(const State *state) {
    return state->swallowed > 0 ? "swallowed" : NULL;
}

void dust_view_setup(const Input *input, View *view) {
    json_int(json, "rows", input->room.rows);
    json_int(json, "cols", input->room.cols);
    json_int(json, "seconds", input->seconds);
    json_int(json, "purifier", input->upper + 1);
}

void dust_view_state(const Input *input, const State *state, View *view) {
    Board room = {.rows = input->room.rows, .cols = input->room.cols};
    for (Cell cell = {0}; cell.row < room.rows; cell = board_next(&room, cell)) {
        BOARD_AT(&room, cell) = (int16_t)state->dust[dust_place(cell.row, cell.col)];
    }
    board_to_json(&room, json, "dust");
    json_int(json, "second", (state->phases_done + 1) / 2);
    json_int(json, "total", dust_total(input, state));
    json_int(json, "thickest", dust_thickest(input, state));
    json_int(json, "swallowed", state->swallowed);
}
