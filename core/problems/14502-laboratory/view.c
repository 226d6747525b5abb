#include "lab.h"

static Bits finally_infected(const State *state) {
    return lab_spread(state->sources, state->empty & ~state->walls);
}

Message lab_narrate(const Input *input, const State *state) {
    int empty = bits_count(state->empty);
    const char *id = state->is_settled ? "settled" : "improved";
    if (state->waves > 0) {
        id = state->infected == finally_infected(state) ? "finished" : "spread";
    }
    return MESSAGE(state->tried == 0 ? "started" : id, NUMBER("empty", empty),
                   NUMBER("choices", empty * (empty - 1) * (empty - 2) / 6),
                   NUMBER("tried", state->tried), NUMBER("safest", state->safest),
                   NUMBER("count", bits_count(state->newest)));
}

const char *lab_mark(const State *state) {
    return state->is_settled && state->waves == 0 ? "settled" : NULL;
}

void lab_view_setup(const Input *input, View *view) {
    SHOW(view, AS_NUMBER("rows", input->lab.rows), AS_NUMBER("cols", input->lab.cols));
    show_bits(view, "walls", bits_where(&input->lab, LAB_WALL));
    show_bits(view, "sources", bits_where(&input->lab, LAB_VIRUS));
}

// During the search, a choice of walls is shown with the virus fully spread.
void lab_view_state(const Input *input, const State *state, View *view) {
    Bits outcome = finally_infected(state);
    Bits infected = state->is_settled || state->tried == 0 ? state->infected : outcome;
    show_bits(view, "built", state->walls);
    show_bits(view, "infected", infected & state->empty);
    bool is_decided = state->tried > 0 && infected == outcome;
    show_bits(view, "safe", is_decided ? state->empty & ~state->walls & ~infected : 0);
}
