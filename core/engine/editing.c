#include "engine/editing.h"

EditResult edit_run(Run *run, int step, Edit edit, Text *out) {
    const Problem *problem = run->problem;
    edit.format = problem_format(problem);
    edit.bindings = problem_bindings(problem);
    edit.cell = (Cell){larger(edit.values[0], -1) - edit.format->first,
                       larger(edit.values[1], -1) - edit.format->first};
    Memory memory = {0};
    Input *copy = memory_copied(&memory, run->input, problem->input_size);
    run_seek(run, step);
    EditResult result = problem->edit && !edit_is(&edit, "field")
                            ? problem->edit(copy, run->state, &edit)
                            : edit_by_format(copy, &edit);
    if (result.made) {
        problem_write(problem, copy, out);
    }
    memory_release(&memory);
    return result;
}

bool direction_from_name(const Problem *problem, Slice name, Direction *direction) {
    int count = problem->has_diagonals ? DIRECTION_COUNT_WITH_DIAGONALS : DIRECTION_COUNT;
    for (int index = 0; index < count; index++) {
        *direction = (Direction)index;
        if (name.length == 0 || slice_equals(name, direction_name(*direction))) {
            return true;
        }
    }
    return false;
}
