#include "jobs.h"

Message jobs_narrate(const Input *input, const State *state) {
    const char *const ids[] = {"started", "too_long", "compared", "skipped", "took", "finished"};
    int day = state->day;
    return MESSAGE(ids[state->phase], NUMBER("day", day), NUMBER("tomorrow", day + 1),
                   NUMBER("next", state->next), NUMBER("last", state->next - 1),
                   NUMBER("pay", state->phase ? input->jobs[day - 1].pay : 0),
                   NUMBER("skip", state->phase ? state->best[day + 1] : 0),
                   NUMBER("take", state->take), NUMBER("best", state->best[day]));
}

void jobs_view_setup(const Input *input, View *view) {
    begin_list(view, "jobs");
    for (int index = 0; index < input->days; index++) {
        SHOW_ITEM(view, AS_NUMBER("length", input->jobs[index].length),
                  AS_NUMBER("pay", input->jobs[index].pay));
    }
    end_list(view);
}

void jobs_view_state(const Input *input, const State *state, View *view) {
    SHOW(view, AS_NUMBER("day", state->day), AS_NUMBER("next", state->next),
         AS_NUMBER("take", state->take), AS_SEQUENCE("best", state->best + 1, input->days + 1),
         AS_SEQUENCE("resumes", state->resumes + 1, input->days));
}
