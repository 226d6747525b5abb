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
    const Board *lab = &input->lab;
    json_int(json, "rows", lab->rows);
    json_int(json, "cols", lab->cols);
    bits_to_json(bits_where(lab, LAB_WALL), json, "walls");
    bits_to_json(bits_where(lab, LAB_VIRUS), json, "sources");
}

// A choice in the search is shown with all that comes of it.
void lab_view_state(const Input *input, const State *state, View *view) {
    Bits outcome = finally_infected(state);
    Bits infected = state->is_settled || state->tried == 0 ? state->infected : outcome;
    bits_to_json(state->walls, json, "built");
    bits_to_json(infected & state->empty, json, "infected");
    bool is_decided = state->tried > 0 && infected == outcome;
    bits_to_json(is_decided ? state->empty & ~state->walls & ~infected : 0, json, "safe");
}
