#include "engine/editing.h"

#include <string.h>

EditResult edit_run(Run *run, int step, const Edit *edit, Text *out) {
    InputMemory copy;
    memcpy(copy.bytes, run->input, run->problem->input_size);
    run_seek(run, step);
    return run->problem->edit(copy.bytes, run->state.bytes, edit, out);
}

bool direction_from_name(Slice name, Direction *direction) {
    for (int index = 0; index < DIRECTION_COUNT; index++) {
        *direction = (Direction)index;
        if (name.length == 0 || slice_equals(name, direction_name(*direction))) {
            return true;
        }
    }
    return false;
}
