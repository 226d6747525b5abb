#include "jobs.h"

static const Binding BINDINGS[] = {{BIND("days", days)},
                                   {BIND_ITEMS("length", jobs, length)},
                                   {BIND_ITEMS("pay", jobs, pay)},
                                   {0}};

static EditResult edit_pay(Input *input, const State *state, const Edit *edit) {
    if (!edit_is(edit, "add_pay") || !within(edit->cell.row, RANGE(0, input->days - 1))) {
        return edit_by_format(input, edit);
    }
    int *pay = &input->jobs[edit->cell.row].pay;
    *pay = clamped(*pay + smaller(edit->values[2], JOBS_MAX_PAY), RANGE(1, JOBS_MAX_PAY));
    return edit_made(EDIT_LAST_STEP);
}

DEFINE_PROBLEM(jobs, .bindings = BINDINGS, .edit = edit_pay, .view_setup = jobs_view_setup);
