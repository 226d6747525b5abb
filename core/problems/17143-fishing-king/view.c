#include "fishing.h"

Message fishing_narrate(const Input *input, const State *state) {
    const Shark *loser = &state->loser;
    const char *const ids[] = {"started",
                               "walked",
                               loser->size ? "caught" : "missed",
                               state->eaten ? "met" : "swam",
                               state->eaten > 1 ? "ate_several" : "ate",
                               "finished"};
    return MESSAGE(ids[state->phase], NUMBER("second", state->angler),
                   NUMBER("angler_col", state->angler), NUMBER("total", state->total),
                   NUMBER("row", loser->row), NUMBER("col", loser->col),
                   NUMBER("size", loser->size), NUMBER("winner", state->winner.size),
                   NUMBER("eaten", state->eaten));
}

const char *fishing_mark(const State *state) {
    return state->phase == FISHING_CATCH && state->loser.size ? "caught" : NULL;
}

void fishing_view_setup(const Input *input, View *view) {
    SHOW(view, AS_NUMBER("rows", input->rows), AS_NUMBER("cols", input->cols));
}

// A list for each member is far shorter than a record for each shark.
#define SHOW_EACH(name, member)                                   \
    begin_list(view, name);                                       \
    for (int index = 0; index < state->count; index++) {          \
        SHOW(view, AS_NUMBER(NULL, state->sharks[index].member)); \
    }                                                             \
    end_list(view)

void fishing_view_state(const Input *input, const State *state, View *view) {
    SHOW(view, AS_NUMBER("angler", state->angler), AS_NUMBER("total", state->total));
    begin_record(view, "sharks");
    SHOW_EACH("rows", row);
    SHOW_EACH("cols", col);
    SHOW_EACH("speeds", speed);
    SHOW_EACH("headings", heading);
    SHOW_EACH("sizes", size);
    SHOW_EACH("swum", swum);
    SHOW_EACH("fates", fate);
    end_record(view);
}
