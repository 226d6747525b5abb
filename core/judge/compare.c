#include "engine/judge/compare.h"

#include "engine/judge/verdict.h"
#include "engine/report.h"

#include <string.h>

static int64_t load_at(const Comparison *comparison, bool mistaken) {
    const Run *run = &comparison->mistaken;
    return comparison->model.mistake->load.count(run->input, run->state.bytes, mistaken);
}

static uint64_t appearance(const Run *run) {
    char buffer[64 * 1024];
    Text text = text_over(buffer, sizeof buffer);
    Json json = json_into(&text);
    run->problem->view_state(run->input, run->state.bytes, &json);
    return fingerprint(slice_of(text.data));
}

// Only what can be seen counts: a mark that is missing shows when it first matters.
static int find_parting(Comparison *comparison, Run *right) {
    Run *mistaken = &comparison->mistaken;
    const Load *load = &comparison->model.mistake->load;
    int last = smaller(right->last_step, mistaken->last_step);
    for (int step = 0; step <= last; step++) {
        run_seek(right, step);
        run_seek(mistaken, step);
        if (load->count ? load_at(comparison, true) > load->safe
                        : appearance(right) != appearance(mistaken)) {
            return step;
        }
    }
    if (comparison->fate == FATE_ANSWERS && right->last_step != mistaken->last_step) {
        return last + 1;
    }
    bool ends_alike =
        comparison->fate == FATE_ANSWERS && strcmp(right->answer, mistaken->answer) == 0;
    return ends_alike ? -1 : last;
}

void compare_open(Comparison *comparison, Run *right, const Mistake *mistake, int variant) {
    Model *model = &comparison->model;
    model_open(model, right->problem, right->input, mistake, variant);
    run_open(&comparison->mistaken, &model->problem, model);
    comparison->fate = model_slip(model, comparison->mistaken.state.bytes)->fate;
    if (mistake->load.count && load_at(comparison, true) > mistake->load.safe) {
        comparison->fate = mistake->load.fate;
    }
    comparison->parting = find_parting(comparison, right);
}

void report_comparison(const Comparison *comparison, Json *json) {
    static const char *const fates[] = {"answers",  "crashes",   "strays",
                                        "exhausts", "overflows", "unknown"};
    report_result(&comparison->mistaken, json);
    report_setup(&comparison->mistaken, json);
    json_string(json, "fate", fates[comparison->fate]);
    json_int(json, "parting", comparison->parting);
}

void report_mistaken_step(Comparison *comparison, int step, Phrases phrases, Json *json) {
    run_seek(&comparison->mistaken, step);
    report_step(&comparison->mistaken, phrases, json);
    if (comparison->model.mistake->load.count) {
        json_begin_object(json, "load");
        json_int(json, "right", load_at(comparison, false));
        json_int(json, "mistaken", load_at(comparison, true));
        json_end_object(json);
    }
}
