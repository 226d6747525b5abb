#include "problems/regions/regions.h"

EditResult regions_edit(void *input_memory, const void *state_memory, const Edit *edit, Text *out) {
    (void)state_memory;
    RegionsInput *input = input_memory;
    EditResult result = edit_is(edit, "length")
                            ? edit_length(&input->moves, edit, REGIONS_MAX_MOVES)
                            : board_edit(&input->map, &REGIONS_FORMAT, edit);
    if (result.made) {
        regions_write(input, out);
    }
    return result;
}
