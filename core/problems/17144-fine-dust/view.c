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
    return MESSAGE(state->phases_done == 0 ? "started" : id,
                   NUMBER("second", (state->phases_done + 1) / 2),
                   NUMBER("swallowed", state->removed), NUMBER("total", dust_total(input, state)));
}

const char *dust_mark(const State *state) {
    return state->removed > 0 ? "swallowed" : NULL;
}

void dust_view_setup(const Input *input, View *view) {
    SHOW(view, AS_NUMBER("rows", input->room.rows), AS_NUMBER("cols", input->room.cols),
         AS_NUMBER("seconds", input->seconds), AS_NUMBER("purifier", input->upper + 1));
}

void dust_view_state(const Input *input, const State *state, View *view) {
    Board room = input->room;
    FOR_EACH_CELL(cell, &room) {
        BOARD_AT(&room, cell) = state->dust[dust_place(cell.row, cell.col)];
    }
    SHOW(view, AS_BOARD("dust", &room), AS_NUMBER("second", (state->phases_done + 1) / 2),
         AS_NUMBER("total", dust_total(input, state)),
         AS_NUMBER("thickest", dust_thickest(input, state)),
         AS_NUMBER("swallowed", state->removed));
}
